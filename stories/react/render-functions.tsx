import type { ReactNode } from 'react';
import type { Todo } from 'todo-panel';
import { TodoPanel } from 'todo-panel/react';

const todos: (Todo & { result?: string })[] = [
  { content: 'List the pages', status: 'completed', result: 'Found 212 pages, 9 of them empty.' },
  { content: 'Copy the images', activeForm: 'Copying the images', status: 'in_progress' },
  { content: 'Look for broken links', status: 'pending' },
];

export default function Plan(): ReactNode {
  return (
    <TodoPanel
      todos={todos}
      renderMarker={(_todo, look) => look === 'completed' && '★'}
      renderText={(todo, _look, caption) =>
        todo.result && (
          <details>
            <summary>{caption}</summary>
            {todo.result}
          </details>
        )
      }
    />
  );
}
