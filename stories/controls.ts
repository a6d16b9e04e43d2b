import type { ArgTypes } from '@storybook/web-components-vite';
import type { TodoPanelElement } from 'todo-panel/element';
import manifest from '../dist/custom-elements.json' with { type: 'json' };

export type Args = Partial<
  Pick<TodoPanelElement, 'todos' | 'idle' | 'collapsed' | 'whenDone' | 'dismissible' | 'labels'>
> & { [property: `--todo-${string}`]: string | number };

type Control = ArgTypes[string];
type Described = { name: string; description?: string };
type Declaration = { tagName?: string; members?: Described[]; cssProperties?: Described[] };

// Storybook reads a value back from the address only if it has a type that it knows, and no punctuation.
// So a length is a number of pixels.
const LENGTH: Control = { type: 'number', control: 'number' };
const COLOUR: Control = { type: 'string', control: 'color' };
const PROPERTIES: ArgTypes = {
  todos: {},
  idle: { type: 'boolean' },
  collapsed: { type: 'boolean' },
  dismissible: { type: 'boolean' },
  whenDone: { type: { name: 'enum', value: ['keep', 'collapse', 'hide'] }, control: 'inline-radio' },
  labels: { control: 'object' },
};

/** The controls of an element's properties and CSS properties, with the manifest's descriptions. */
export function controlsOf(tag: string): ArgTypes {
  const declarations = manifest.modules.flatMap((module): Declaration[] => module.declarations);
  const { members = [], cssProperties = [] } = declarations.find(({ tagName }) => tagName === tag)!;
  const controls: ArgTypes = {};
  for (const { name, description } of members) {
    if (name in PROPERTIES) controls[name] = { ...PROPERTIES[name], description };
  }
  for (const { name, description } of cssProperties) {
    const control = /radius|height/.test(name) ? { ...LENGTH, name: `${name} (px)` } : COLOUR;
    controls[name] = { ...control, description, table: { category: 'Theme' } };
  }
  return controls;
}

export const panelDefaults: Args = { idle: false, collapsed: false, dismissible: false, whenDone: 'keep' };
