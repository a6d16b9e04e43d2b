import { listAt } from './maps.ts';
import type { Todo } from './todo.ts';

/** For each row of `after`, the index of the row in `before` with its id, or else its text, or else -1. */
export function matchExactly(before: readonly Todo[], after: readonly Todo[]): number[] {
  // Most calls change only statuses, so the rows that still line up are paired without a look-up.
  const start = after.findIndex(({ content, id }, at) => before[at]?.content !== content || before[at].id !== id);
  if (start < 0) return [...after.keys()];
  const sources = after.map((_, at) => (at < start ? at : -1));

  for (const field of ['id', 'content'] as const) {
    const taken = new Set(sources);
    const free = new Map<string | undefined, number[]>();
    // Filled backwards, so that `pop` pairs duplicates in order.
    for (let at = before.length - 1; at >= start; at--) {
      const key = before[at]?.[field];
      if (key && !taken.has(at)) listAt(free, key).push(at);
    }
    for (const [at, todo] of after.entries()) {
      if (sources[at] === -1) sources[at] = free.get(todo[field])?.pop() ?? -1;
    }
  }
  return sources;
}
