import { MOVE } from './motion.ts';

/** Where a row is within the list's view, and how far it pushes the next row down. */
export interface Place {
  top: number;
  height: number;
  room: number;
}

export type Places = Map<HTMLElement, Place>;

/** Measures the rows in view, and no others. */
export function measureRows(list: HTMLElement): Places {
  const view = list.getBoundingClientRect();
  const groups = list.children;
  let first = 0;
  for (let end = groups.length - 1; first < end;) {
    const middle = (first + end) >> 1;
    if (groups[middle]!.getBoundingClientRect().bottom < view.top) first = middle + 1;
    else end = middle;
  }

  const places: Places = new Map();
  let last: Place | undefined;
  for (let group: Element | null | undefined = groups[first]; group; group = group.nextElementSibling) {
    for (const row of group.children as HTMLCollectionOf<HTMLElement>) {
      const box = row.getBoundingClientRect();
      const top = box.top - view.top;
      if (last) last.room = top - last.top;
      if (top >= view.height) return places;
      if (box.bottom > view.top) places.set(row, (last = { top, height: box.height, room: 0 }));
    }
    const bottom = group.getBoundingClientRect().bottom - view.top;
    if (last) last.room = bottom - last.top;
    if (bottom >= view.height) break;
  }
  return places;
}

/**
 * Starts each row where it was and lets it glide to where it is. Rows that shift together share one animation, on
 * the margin above the first of them, so an insert costs one animation however many rows it pushes down.
 */
export function glideRows(before: Places, after: Places, entering: Set<HTMLElement>): Animation[] {
  const animations: Animation[] = [];
  function ease(row: HTMLElement, side: 'marginTop' | 'marginBottom', by: number): void {
    if (Math.abs(by) < 0.5) return;
    const rest = parseFloat(row.style[side]) || 0;
    animations.push(row.animate({ [side]: [`${rest + by}px`, `${rest}px`] }, MOVE));
  }

  let previous: HTMLElement | undefined;
  let shift = 0;
  let cursor: number | undefined;
  let oldEnd = -Infinity;
  let newEnd = 0;
  for (const [row, { top, room }] of after) {
    const old = before.get(row);
    // A row that was not in view starts right below the one before it, and a new row starts with no room.
    const start = old?.top ?? cursor ?? top;
    cursor = start + (old?.room ?? (entering.has(row) ? 0 : room));
    ease(previous ?? row, previous ? 'marginBottom' : 'marginTop', start - top - shift);
    [previous, shift, oldEnd, newEnd] = [row, start - top, Math.max(oldEnd, cursor), top + room];
  }
  if (previous) ease(previous, 'marginBottom', oldEnd - newEnd - shift);
  return animations;
}
