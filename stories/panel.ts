import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { TodoPanelElement } from 'todo-panel/element';

export type PanelArgs = Partial<Pick<TodoPanelElement, 'todos' | 'idle' | 'collapsed' | 'whenDone' | 'labels'>> & {
  [property: `--todo-${string}`]: string;
};

export const panel = ({ todos, idle, collapsed, whenDone, labels, ...properties }: PanelArgs): TemplateResult =>
  html`<todo-panel
    style=${styleMap(properties)}
    .todos=${todos}
    .idle=${idle}
    .collapsed=${collapsed}
    .whenDone=${whenDone}
    .labels=${labels}
  ></todo-panel>`;
