import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { TodoStatusElement } from 'todo-panel/element';
import { siteMove } from './plans.ts';

type Args = Pick<TodoStatusElement, 'todos' | 'idle' | 'labels'>;

export default {
  title: 'Chip',
  component: 'todo-status',
  args: { todos: siteMove('x>.'), idle: false },
  render: ({ todos, idle, labels }) =>
    html`<todo-status .todos=${todos} .idle=${idle} .labels=${labels}></todo-status>`,
} satisfies Meta<Args>;

export const Closed: StoryObj<Args> = {};

export const Open: StoryObj<Args> = {
  args: { todos: siteMove('xx-!>..') },
  play: ({ canvasElement }) => canvasElement.querySelector('todo-status')!.show(),
};

/** The chip hides when there is no list, but `show()` still answers. */
export const OpenWithNoTasks: StoryObj<Args> = { args: { todos: [] }, play: Open.play };
