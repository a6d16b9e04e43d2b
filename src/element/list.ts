// The template of the rows, which both elements use.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isActive } from '../core/todo.ts';
import { partOf, renderMarker, type MarkerHost } from './marker.ts';
import type { Plan, Row } from './plan.ts';
import { rowToFollow } from './scroll-rules.ts';
import { slotName, type Handover } from './slots.ts';
import type { Shown } from './source.ts';

/** The browser may skip rows that are this far from the active one. Few real plans are that long. */
const NEAR_ROWS = 25;

export interface ListHost extends LitElement, MarkerHost {
  readonly shown: Shown;
  /** The plan whose rows are in the DOM. */
  readonly listed: Plan;
  readonly handover: Handover | undefined;
}

/** The scrolling list. `detail` goes under the first active row. */
export function renderList(host: ListHost, detail?: TemplateResult): TemplateResult {
  const { listed, words, ownSlots, handover } = host;
  const followed = rowToFollow(listed.rows);
  const followedAt = followed ? listed.rows.indexOf(followed) : 0;

  function renderRow(row: Row, at: number): TemplateResult {
    const isFar = Math.abs(at - followedAt) > NEAR_ROWS;
    const textSlot = slotName('text', row);
    const hasOwnText = ownSlots.has(textSlot);
    const text = hasOwnText || handover?.slotsCaptions ? html`<slot name=${textSlot}></slot>` : row.caption;
    return html`<div class="item ${row.look} ${isFar ? 'far' : ''}" part="item ${partOf(row.look)}" role="listitem">
      ${renderMarker(row, host)}
      <div class="content">
        <div class="text ${hasOwnText ? 'own' : ''}" part="text" dir="auto">${text}</div>
        ${row === followed && isActive(row) ? detail : nothing}
      </div>
    </div>`;
  }

  // `repeat` leaves an empty comment behind for each row that it removes. An empty list sweeps them away.
  const rows = listed.rows.length ? repeat(listed.rows, ({ key }) => key, renderRow) : nothing;
  return html`<div class="list" part="list" role="list" aria-label=${words.title} tabindex="-1">
    <div class="rows" role="none">${rows}<!-- Ghosts go here. --></div>
  </div>`;
}
