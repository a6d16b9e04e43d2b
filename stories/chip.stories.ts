import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { codeOf } from './code.ts';
import { controlsOf, type Args } from './controls.ts';
import { drawHtml } from './draw.ts';
import open from './examples/open-chip.html?raw';
import { siteMove } from './plans.ts';

/** `<todo-status>` is a chip with the count. It opens the list in an overlay. */
export default {
  title: 'Chip',
  decorators: [drawHtml],
  render: (args) => codeOf('<todo-status></todo-status>', args),
  argTypes: controlsOf('todo-status'),
  args: { idle: false, todos: siteMove('x>.') },
  parameters: { docs: { withControls: true } },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Closed: Story = {};

export const Open: Story = {
  args: { todos: siteMove('xx-!>..') },
  render: (args) => codeOf(open, args),
  // The overlay is modal, so on a docs page it needs a frame of its own.
  parameters: { docs: { story: { inline: false, height: '22rem' } } },
};

/** The chip hides when there is no list, but `show()` still answers. */
export const OpenWithNoTasks: Story = { ...Open, args: { todos: [] } };
