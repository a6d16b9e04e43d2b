import { StrictMode, version } from 'react';
import { createRoot } from 'react-dom/client';
import { createTodoStore } from 'todo-panel';
import { TodoPanel } from 'todo-panel/react';

const store = createTodoStore();
store.tool.execute('- [>] Pack\n- [ ] Ship');

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <h1>React {version}</h1>
    <TodoPanel store={store} renderText={(todo) => <em>{todo.content}</em>}>
      <button slot="actions" onClick={() => store.tool.execute('- [x] Pack\n- [>] Ship')}>
        Advance
      </button>
    </TodoPanel>
    <todo-status idle />
  </StrictMode>,
);
