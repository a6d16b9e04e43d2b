import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { panel, type PanelArgs } from './panel.ts';
import { siteMove } from './plans.ts';
import bare from './themes/bare.css?raw';
import paper from './themes/paper.css?raw';
import terminal from './themes/terminal.css?raw';

export default {
  title: 'Themes',
  args: { todos: siteMove('xx-!>..'), idle: false, collapsed: false },
} satisfies Meta<PanelArgs>;

/** Each theme is a page's own CSS, using only the public properties and parts. */
const themed = (name: string, code: string): StoryObj<PanelArgs> => ({
  render: (args) =>
    html`<style>${code}</style>
      <div class=${name}>${panel(args)}</div>`,
  parameters: { docs: { source: { code, language: 'css' } } },
});

export const Terminal = themed('terminal', terminal);
export const Paper = themed('paper', paper);
export const Bare = themed('bare', bare);
