// The template of the rows, which both elements use.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isActive } from '../core/todo.ts';
import type { TodoLabels } from './labels.ts';
import { partOf, renderMarker } from './marker.ts';
import type { Plan, Row } from './plan.ts';
import { indexToFollow } from './scroll-rules.ts';
import { slotName, type Handover, type Piece } from './slots.ts';
import type { Shown } from './source.ts';

/** The browser may skip rows that are this far from the active one. Few real plans are that long. */
const NEAR_ROWS = 25;

export interface ListHost extends LitElement {
  readonly shown: Shown;
  /** The plan whose rows are in the DOM. */
  readonly listed: Plan;
  readonly words: TodoLabels;
  readonly ownSlots: ReadonlySet<string>;
  readonly handover: Handover | undefined;
}

/** The name of the slot through which the app draws this piece of a row, if it does. */
export function ownSlot(ownSlots: ReadonlySet<string>, piece: Piece, row: Row): string | undefined {
  const name = slotName(piece, row);
  return ownSlots.has(name) ? name : undefined;
}

/** The scrolling list. `detail` goes under the first active row. */
export function renderList(host: ListHost, detail?: TemplateResult): TemplateResult {
  const { listed, words, ownSlots, handover } = host;
  const followed = indexToFollow(listed.rows);

  function renderRow(row: Row, at: number): TemplateResult {
    const isFar = Math.abs(at - followed) > NEAR_ROWS;
    const hasOwnText = ownSlot(ownSlots, 'text', row) !== undefined;
    const isSlotted = hasOwnText || handover?.slotsCaptions;
    const text = isSlotted ? html`<slot name=${slotName('text', row)}></slot>` : row.caption;
    return html`<div class="item ${row.look} ${isFar ? 'far' : ''}" part="item ${partOf(row.look)}" role="listitem">
      ${renderMarker(row.look, words[row.look], ownSlot(ownSlots, 'marker', row))}
      <div class="content">
        <div class="text ${hasOwnText ? 'own' : ''}" part="text" dir="auto">${text}</div>
        ${at === followed && isActive(row) ? detail : nothing}
      </div>
    </div>`;
  }

  return html`<div class="list" part="list" role="list" aria-label=${words.title} tabindex="-1">
    <div class="rows" role="none">
      ${repeat(listed.rows, ({ key }) => key, renderRow)}
      <div class="ghosts" aria-hidden="true"></div>
    </div>
  </div>`;
}

/**
 * A row as it was, to be faded out. Its text is a pseudo-element, so that finding, copying and tests never meet it.
 * The app's own content cannot be in two places, so it is left out.
 */
export function renderRowGhost(row: Row, ownSlots: ReadonlySet<string>): TemplateResult {
  const text = ownSlot(ownSlots, 'text', row) ? '' : row.caption;
  return html`<div class="item ghost ${row.look}" part="item ${partOf(row.look)}" inert>
    ${renderMarker(row.look, undefined, ownSlot(ownSlots, 'marker', row) && 'none')}
    <div class="content"><div class="text" part="text" dir="auto" data-text=${text}></div></div>
  </div>`;
}
