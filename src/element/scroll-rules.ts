// Where a list should scroll to. Lengths are layout pixels, which `zoom` and `scale` leave alone.
import { isActive, isOpen } from '../core/todo.ts';
import { isFinished, type Row } from './plan.ts';

/** A stretch of the list's content: a row, or the part that is in view. */
export interface Span {
  top: number;
  height: number;
}

export const bottomOf = ({ top, height }: Span): number => top + height;

export const overlaps = (row: Span, view: Span): boolean => bottomOf(row) > view.top && row.top < bottomOf(view);

/** Offsets are rounded, so a pixel is let pass. */
export const isWithin = (row: Span, view: Span): boolean =>
  row.top >= view.top - 1 && bottomOf(row) <= bottomOf(view) + 1;

/** The row to keep in view: the active one, or else the next that needs work, or else -1. */
export function indexToFollow(rows: readonly Row[]): number {
  const active = rows.findIndex(isActive);
  return active >= 0 ? active : rows.findIndex(isOpen);
}

/** A row near the edge moves to the middle, so that its neighbours show and the list scrolls seldom. */
export function scrollTopFor(row: Span, view: Span): number {
  const room = Math.min(row.top - view.top, bottomOf(view) - bottomOf(row));
  if (room >= view.height / 8) return view.top;
  return row.top - Math.max(0, (view.height - row.height) / 2);
}

/** The last plan was finished, or at most half of it is left. */
export function isNewPlan(before: readonly Row[], after: readonly Row[]): boolean {
  if (isFinished(before)) return true;
  const keys = new Set(after.map(({ key }) => key));
  return before.filter(({ key }) => keys.has(key)).length <= before.length / 2;
}
