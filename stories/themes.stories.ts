import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { codeOf } from './code.ts';
import { controlsOf, panelDefaults, type Args } from './controls.ts';
import { drawHtml } from './draw.ts';
import { siteMove } from './plans.ts';
import bare from './themes/bare.css?raw';
import paper from './themes/paper.css?raw';
import terminal from './themes/terminal.css?raw';

/** Each theme is plain CSS for both elements, made of the public properties and parts. Click a chip to see its overlay. */
export default {
  title: 'Themes',
  decorators: [drawHtml],
  argTypes: controlsOf('todo-panel'),
  args: { ...panelDefaults, todos: siteMove('xx-!>..') },
} satisfies Meta<Args>;

const themed = (css: string): StoryObj<Args> => ({
  render: (args) =>
    codeOf(`<style>\n${css}</style>\n\n<todo-panel></todo-panel>\n\n<p><todo-status></todo-status></p>`, args),
});

export const Terminal = themed(terminal);
export const Paper = themed(paper);
export const Bare = themed(bare);
