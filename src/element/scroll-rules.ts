// Where a list should scroll to. Lengths are layout pixels, which `zoom` and `scale` leave alone.
import { isActive, isOpen } from '../core/todo.ts';
import type { Row } from './plan.ts';

/** A stretch of the rows: one of them, or the part that is in view. */
export interface Span {
  top: number;
  height: number;
}

export const bottomOf = ({ top, height }: Span): number => top + height;

export const overlaps = (row: Span, view: Span): boolean => bottomOf(row) > view.top && row.top < bottomOf(view);

/** The room between a row and the nearer edge of the view. It is negative if the row sticks out. */
export const roomAround = (row: Span, view: Span): number =>
  Math.min(row.top - view.top, bottomOf(view) - bottomOf(row));

/** The row to keep in view: the active one, or else the next that needs work. */
export const rowToFollow = (rows: readonly Row[]): Row | undefined => rows.find(isActive) ?? rows.find(isOpen);

/** A row near the edge moves to the middle, so that its neighbours show and the list scrolls seldom. */
export function viewTopFor(row: Span, view: Span): number {
  if (roomAround(row, view) >= view.height / 8) return view.top;
  return row.top - Math.max(0, (view.height - row.height) / 2);
}
