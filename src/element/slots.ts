// The app's own content lives in the page's DOM, and reaches its row through a slot that is named for the row's key.
import type { Plan, Row } from './plan.ts';

export type Piece = 'text' | 'marker';

export const slotName = (piece: Piece, { key }: Row): string => `${piece}-${key}`;

/** A render function returns one of these to leave a piece to us. */
export const isDeclined = (content: unknown): content is undefined | null | false =>
  content === undefined || content === null || content === false;

/** What the React wrapper gives its element. React fills the slots, so it must be the one to key the rows. */
export interface Handover {
  plan: Plan;
  /** The names of the slots that hold what a render function returned. */
  ownSlots: ReadonlySet<string>;
  /** Our plain captions are in slots as well. */
  slotsCaptions: boolean;
}
