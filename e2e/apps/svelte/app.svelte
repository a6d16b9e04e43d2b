<script>
  import { createTodoStore } from 'todo-panel';
  import 'todo-panel/element';

  const store = createTodoStore();
  store.tool.execute('- [>] Pack\n- [ ] Ship');
</script>

<todo-panel {store}></todo-panel>
<button onclick={() => store.tool.execute('- [x] Pack\n- [>] Ship')}>Advance</button>
