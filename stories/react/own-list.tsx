import { useState, type ReactNode } from 'react';
import type { Todo } from 'todo-panel';
import { useTodoRows } from 'todo-panel/react';

const todos: Todo[] = [
  { content: 'List the pages', status: 'completed' },
  { content: 'Copy the images', activeForm: 'Copying the images', status: 'in_progress' },
  { content: 'Look for broken links', status: 'pending' },
];

export default function Plan(): ReactNode {
  const [idle, setIdle] = useState(false);
  const rows = useTodoRows({ todos, idle });
  return (
    <>
      <button onClick={() => setIdle(!idle)}>{idle ? 'Continue' : 'Stop'}</button>
      <ol aria-label="Tasks">
        {rows.map(({ key, look, caption }) => (
          <li key={key} style={{ fontWeight: look === 'in_progress' ? 600 : 400 }}>
            {caption} <small style={{ float: 'right' }}>{look.replace('_', ' ')}</small>
          </li>
        ))}
      </ol>
    </>
  );
}
