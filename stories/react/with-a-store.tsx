import { useState, type ReactNode } from 'react';
import { createTodoStore, progress, type TodoStore } from 'todo-panel';
import { TodoPanel, TodoStatusChip, useTodos } from 'todo-panel/react';

const STEPS = ['List the pages', 'Copy the images', 'Look for broken links'];

/** Calls the tool as a model would, with the whole list. */
function write(store: TodoStore, active: number): void {
  const todos = STEPS.map((content, at) => {
    if (at < active) return { content, status: 'completed' };
    return { content, status: at === active ? 'in_progress' : 'pending' };
  });
  store.tool.execute({ todos });
}

export default function Plan(): ReactNode {
  const [store] = useState(() => {
    const created = createTodoStore();
    write(created, 0);
    return created;
  });
  const { completed, total } = progress(useTodos(store).todos);
  return (
    <>
      <p>
        <button onClick={() => write(store, (completed + 1) % (total + 1))}>Advance</button>{' '}
        <TodoStatusChip store={store} />
      </p>
      <TodoPanel store={store} />
    </>
  );
}
