import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createTodoStore } from 'todo-panel';
import { Plan } from '../../docs/snippets/react.tsx';
import { tasks } from '../../mocks/plans.ts';

const store = createTodoStore();
window.write = (marks) => store.tool.execute(tasks(marks));
createRoot(document.querySelector('main')).render(
  <StrictMode>
    <Plan store={store} />
  </StrictMode>,
);
