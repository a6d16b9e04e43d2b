<script setup>
import { createTodoStore } from 'todo-panel';
import 'todo-panel/element';

const store = createTodoStore();
store.tool.execute('- [>] Pack\n- [ ] Ship');
</script>

<template>
  <todo-panel :store="store" />
  <button @click="store.tool.execute('- [x] Pack\n- [>] Ship')">Advance</button>
</template>
