import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { codeOf } from './code.ts';
import { controlsOf, panelDefaults, type Args } from './controls.ts';
import { drawHtml } from './draw.ts';
import stepThrough from './examples/step-through.html?raw';
import streaming from './examples/streaming.html?raw';

const NO_CONTROL = { table: { disable: true } };

/** A plan that changes in every way that a plan can. Click quickly to see an update land in mid-animation. */
export default {
  title: 'Motion',
  decorators: [drawHtml],
  argTypes: { ...controlsOf('todo-panel'), todos: NO_CONTROL, labels: NO_CONTROL },
  args: panelDefaults,
  parameters: { docs: { withControls: true } },
} satisfies Meta<Args>;

export const StepThrough: StoryObj<Args> = { render: (args) => codeOf(stepThrough, args) };

/** Rows appear as the model writes them. A call that is stopped leaves the list as it was. */
export const Streaming: StoryObj<Args> = {
  argTypes: { idle: NO_CONTROL },
  render: (args) => codeOf(streaming, args),
};
