import { useState, type ReactNode } from 'react';
import type { Todo } from 'todo-panel';
import { TodoPanel } from 'todo-panel/react';

const todos: Todo[] = [
  { content: 'List the pages', status: 'completed' },
  { content: 'Copy the images', activeForm: 'Copying the images', status: 'in_progress' },
  { content: 'Look for broken links', status: 'pending' },
];

export default function Plan(): ReactNode {
  const [idle, setIdle] = useState(false);
  return (
    <TodoPanel todos={todos} idle={idle}>
      <span slot="title">Moving the site</span>
      <button slot="actions" onClick={() => setIdle(!idle)}>
        {idle ? 'Continue' : 'Stop'}
      </button>
      {!idle && <small slot="detail">copy_file · 14 of 52</small>}
      <small slot="footer">Nothing goes live until you approve it.</small>
    </TodoPanel>
  );
}
