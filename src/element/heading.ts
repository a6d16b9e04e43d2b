// What the panel's header says.
import { html, nothing, type TemplateResult } from 'lit';
import { isActive, isOpen } from '../core/todo.ts';
import { fill, type TodoLabels } from './labels.ts';
import { partOf, renderMarker } from './marker.ts';
import type { Look, Row } from './plan.ts';

export interface Heading {
  text: string;
  /** The marker, when the heading stands in for the list. */
  look?: Look;
  /** The marker's name, unless the text says the same. */
  label?: string;
  /** It is the plain title, which the `title` slot may replace. */
  isTitle?: boolean;
}

export function headingOf(rows: readonly Row[], collapsed: boolean, words: TodoLabels): Heading {
  const title = { text: words.title, isTitle: true };
  const open = rows.filter(isOpen);
  if (!open.length) {
    if (!rows.some(({ status }) => status === 'completed')) return title;
    return collapsed ? { text: words.done, look: 'completed', label: words.completed } : { text: words.done };
  }
  if (!collapsed) return title;

  const active = open.find(isActive);
  if (active) return { text: active.caption, look: active.look, label: words[active.look] };
  if (open.some(({ status }) => status !== 'blocked')) return title;
  return { text: fill(words.change, { status: words.blocked, task: open[0]!.caption }), look: 'blocked' };
}

/** A ghost is the heading as it was, to be faded out. Like a row's, it has its text in a pseudo-element. */
export function renderHeading({ text, look, label, isTitle }: Heading, isGhost = false): TemplateResult {
  const words = isGhost ? html`<span data-text=${text}></span>` : text;
  return html`<span class="title ${look} ${isGhost ? 'ghost' : ''}" part="title ${look && partOf(look)}">
    ${look ? renderMarker(look, label) : nothing}
    <span class="caption" dir="auto">${isTitle ? html`<slot name="title">${words}</slot>` : words}</span>
  </span>`;
}
