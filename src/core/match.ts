import { listAt } from './maps.ts';
import type { Todo } from './todo.ts';

/** For each row of `after`, the index of the row in `before` with its id, or else its text, or else -1. */
export function matchExactly(before: readonly Todo[], after: readonly Partial<Todo>[]): number[] {
  const sources = after.map(() => -1);
  for (const field of ['id', 'content'] as const) {
    const taken = new Set(sources);
    const free = new Map<string | undefined, number[]>();
    // Filled backwards, so that `pop` pairs duplicates in order.
    for (let at = before.length - 1; at >= 0; at--) {
      const key = before[at]?.[field];
      if (key && !taken.has(at)) listAt(free, key).push(at);
    }
    for (const [at, todo] of after.entries()) {
      if (sources[at] === -1) sources[at] = free.get(todo[field])?.pop() ?? -1;
    }
  }
  return sources;
}
