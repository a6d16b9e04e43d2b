import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { StrictArgTypes } from 'storybook/internal/types';
import 'todo-panel/element';
import manifest from '../../dist/custom-elements.json' with { type: 'json' };
import './preview.css';

setCustomElementsManifest(manifest);

/** The manifest fills the tables. This picks each row's control, and leaves parts and events without one. */
function withControl([name, row]: [string, StrictArgTypes[string]]): [string, StrictArgTypes[string]] {
  const { category = '', type } = row.table ?? {};
  const summary = type?.summary ?? '';
  const options = summary.match(/(?<=')\w+(?=')/g);
  if (/parts|events/.test(category) || name === 'store' || name === 'when-done')
    return [name, { ...row, control: false }];
  if (name.startsWith('--'))
    return [name, { ...row, control: { type: /radius|height/.test(name) ? 'text' : 'color' } }];
  if (options) return [name, { ...row, options, control: { type: 'inline-radio' } }];
  return [name, summary.startsWith('boolean') ? { ...row, control: { type: 'boolean' } } : row];
}

export default {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    options: { storySort: { order: ['Panel', 'Motion', 'Chip', 'Themes', 'React'] } },
  },
  argTypesEnhancers: [({ argTypes }) => Object.fromEntries(Object.entries(argTypes).map(withControl))],
  globalTypes: { page: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } } },
  initialGlobals: { page: 'light' },
  decorators: [
    (story, { globals }) => html`<div class="page ${globals.page}"><div class="stack">${story()}</div></div>`,
  ],
} satisfies Preview;
