import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from './plan.ts';

/** The part names of a look. A paused task is still in progress. */
export const partOf = (look: Look): string => (look === 'paused' ? 'in_progress paused' : look);

/** A status marker. With no `label` it is not spoken, and with a `slot` the app draws it. */
export function renderMarker(look: Look, label?: string, slot?: string): TemplateResult {
  return html`<span
    class="marker ${look} ${slot ? 'own' : 'drawn'}"
    part="marker ${partOf(look)}"
    role=${label ? 'img' : nothing}
    aria-label=${label ?? nothing}
    >${slot ? html`<slot name=${slot}></slot>` : nothing}</span
  >`;
}
