import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createTodoStore, progress, type TodoStore } from 'todo-panel';
import { TodoPanel, TodoStatusChip, useTodos } from 'todo-panel/react';
import { marksAt } from '../mocks/plans.ts';
import { siteMove } from './plans.ts';

export default { title: 'React' } satisfies Meta;

function mount(node: ReactNode): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'stack' });
  createRoot(box).render(node);
  return box;
}

function Controlled(): ReactNode {
  const [collapsed, setCollapsed] = useState(false);
  return (
    <>
      <p>React knows that the panel is {collapsed ? 'collapsed' : 'open'}.</p>
      <TodoPanel
        todos={siteMove('xx>..')}
        collapsed={collapsed}
        onTodoToggle={(event) => setCollapsed(event.collapsed)}
      />
    </>
  );
}

function Shared({ store }: { store: TodoStore }): ReactNode {
  const { completed } = progress(useTodos(store).todos);
  return (
    <>
      <p>
        <button onClick={() => store.tool.execute({ todos: siteMove(marksAt(5, (completed + 1) % 6)) })}>
          Advance
        </button>
        <TodoStatusChip store={store} />
      </p>
      <TodoPanel store={store} />
    </>
  );
}

export const PropsAndEvents: StoryObj = { render: () => mount(<Controlled />) };

/** One store behind `TodoPanel`, `TodoStatusChip` and `useTodos`. */
export const WithAStore: StoryObj = {
  render() {
    const store = createTodoStore();
    store.tool.execute({ todos: siteMove('x>...') });
    return mount(<Shared store={store} />);
  },
};
