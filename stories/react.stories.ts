import type { Decorator, Meta, StoryObj } from '@storybook/web-components-vite';
import { createElement, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const components = import.meta.glob<ComponentType>('./react/*.tsx', { eager: true, import: 'default' });
const sources = import.meta.glob<string>('./react/*.tsx', { eager: true, import: 'default', query: '?raw' });

/** By the story's signal, which lasts until the story is left or reloaded. */
const boxes = new WeakMap<AbortSignal, HTMLElement>();

function mount(component: ComponentType, signal: AbortSignal): HTMLElement {
  const box = document.createElement('div');
  const root = createRoot(box);
  root.render(createElement(component));
  signal.addEventListener('abort', () => root.unmount());
  boxes.set(signal, box);
  return box;
}

const drawReact: Decorator = (_story, { parameters, abortSignal }) =>
  boxes.get(abortSignal) ?? mount(components[parameters.file]!, abortSignal);

/** The components and hooks of `todo-panel/react`. Each story's code is a whole file, to paste into a React app. */
export default {
  title: 'React',
  decorators: [drawReact],
  render: (_, { parameters }) => sources[parameters.file]!,
  parameters: { docs: { source: { language: 'tsx' } }, controls: { disable: true } },
} satisfies Meta;

export const PropsAndEvents: StoryObj = { parameters: { file: './react/props-and-events.tsx' } };

/** One store behind `TodoPanel`, `TodoStatusChip` and `useTodos`. */
export const WithAStore: StoryObj = { parameters: { file: './react/with-a-store.tsx' } };

/** Children fill the slots. */
export const Slots: StoryObj = { parameters: { file: './react/slots.tsx' } };

/** A render function returns any React node, which keeps its state and handlers. */
export const RenderFunctions: StoryObj = { parameters: { file: './react/render-functions.tsx' } };

/** `useTodoRows` gives keyed rows to a list of your own, with no element and no Lit. */
export const OwnList: StoryObj = { parameters: { file: './react/own-list.tsx' } };
