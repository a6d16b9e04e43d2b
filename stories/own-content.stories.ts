import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { codeOf } from './code.ts';
import { controlsOf, panelDefaults, type Args } from './controls.ts';
import { drawHtml } from './draw.ts';
import approval from './examples/approval.html?raw';
import renderMarker from './examples/render-marker.html?raw';
import renderText from './examples/render-text.html?raw';
import slots from './examples/slots.html?raw';
import { siteMove } from './plans.ts';

/** Four slots and two render functions put your own content in the panel. Your page's CSS reaches it. */
export default {
  title: 'Own content',
  decorators: [drawHtml],
  argTypes: controlsOf('todo-panel'),
  args: { ...panelDefaults, todos: siteMove('xx>..') },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Slots: Story = { render: (args) => codeOf(slots, args) };

/** The `actions` slot shows when the panel is collapsed too. */
export const Approval: Story = { args: { collapsed: true }, render: (args) => codeOf(approval, args) };

/** `renderText` is given your own task, with any extra fields. */
export const RenderText: Story = {
  args: { todos: siteMove('x>..').map((todo, at) => ({ ...todo, owner: ['Crawler', 'Writer', 'Crawler'][at] })) },
  render: (args) => codeOf(renderText, args),
};

/** Where `renderMarker` returns nothing, the usual marker stays. */
export const RenderMarker: Story = {
  args: { todos: siteMove('x-!>.') },
  render: (args) => codeOf(renderMarker, args),
};
