import { useState, type ReactNode } from 'react';
import type { Todo } from 'todo-panel';
import { TodoPanel } from 'todo-panel/react';

const todos: Todo[] = [
  { content: 'List the pages', status: 'completed' },
  { content: 'Copy the images', activeForm: 'Copying the images', status: 'in_progress' },
  { content: 'Look for broken links', status: 'pending' },
];

export default function Plan(): ReactNode {
  const [collapsed, setCollapsed] = useState(false);
  return (
    <>
      <p>React knows that the panel is {collapsed ? 'collapsed' : 'open'}.</p>
      <TodoPanel todos={todos} collapsed={collapsed} onTodoToggle={(event) => setCollapsed(event.collapsed)} />
    </>
  );
}
