import { html, nothing, type TemplateResult } from 'lit';
import type { TodoLabels } from './labels.ts';
import type { Look, Row } from './plan.ts';
import { slotName } from './slots.ts';

export interface MarkerHost {
  readonly words: TodoLabels;
  /** The names of the slots that hold the app's own content. */
  readonly ownSlots: ReadonlySet<string>;
}

/** The part names of a look. A paused task is still in progress. */
export const partOf = (look: Look): string => (look === 'paused' ? 'in_progress paused' : look);

/** A row's status marker. The app may draw it, but its name is always ours. */
export function renderMarker(row: Row, { words, ownSlots }: MarkerHost): TemplateResult {
  const { look } = row;
  const slot = slotName('marker', row);
  const isOwn = ownSlots.has(slot);
  return html`<span
    class="marker ${look} ${isOwn ? 'own' : 'drawn'}"
    part="marker ${partOf(look)}"
    role="img"
    aria-label=${words[look]}
    >${isOwn ? html`<slot name=${slot}></slot>` : nothing}</span
  >`;
}
