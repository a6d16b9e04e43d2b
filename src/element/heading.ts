// What the panel's header says.
import { html, nothing, type TemplateResult } from 'lit';
import { isActive, isOpen } from '../core/todo.ts';
import { fill, type TodoLabels } from './labels.ts';
import { partOf, renderMarker, type MarkerHost } from './marker.ts';
import type { Row } from './plan.ts';

export interface Heading {
  /** With none, it is the title, which the `title` slot may replace. */
  text?: string;
  /** The row whose marker is shown, when the heading stands in for the list. */
  row?: Row;
}

export function headingOf(rows: readonly Row[], collapsed: boolean, words: TodoLabels): Heading {
  const open = rows.filter(isOpen);
  const completed = rows.find(({ status }) => status === 'completed');
  if (completed && !open.length) return collapsed ? { text: words.done, row: completed } : { text: words.done };

  const row = open.find(isActive) ?? open[0];
  if (!collapsed || !row) return {};
  if (isActive(row)) return { text: row.caption, row };
  if (open.some(({ status }) => status !== 'blocked')) return {};
  return { text: fill(words.change, { status: words.blocked, task: row.caption }), row };
}

/** The row's own marker, if the app draws one, comes to the header: the first slot of a name gets the content. */
export function renderHeading({ text, row }: Heading, host: MarkerHost): TemplateResult {
  return html`<span class="title ${row?.look}" part="title ${row && partOf(row.look)}">
    ${row ? renderMarker(row, host) : nothing}
    <span class="caption" dir="auto">${text ?? html`<slot name="title">${host.words.title}</slot>`}</span>
  </span>`;
}
