import type { Todo } from './todo.ts';

/** For each row of `after`, the index of the row in `before` with its id, or else its text, or else -1. */
export function matchExactly(before: readonly Todo[], after: readonly Todo[]): number[] {
  // Most calls change only statuses, so rows that still line up are paired without a look-up.
  let start = 0;
  while (after[start] && before[start]?.content === after[start]!.content && before[start]!.id === after[start]!.id)
    start++;
  const sources = after.map((_, i) => (i < start ? i : -1));
  const taken = new Set<number>();

  for (const field of ['id', 'content'] as const) {
    // Filled backwards, so that `pop` pairs duplicates in order.
    const waiting = new Map<string | undefined, number[]>();
    for (let i = before.length - 1; i >= start; i--) {
      const key = before[i]![field];
      if (key && !taken.has(i) && !waiting.get(key)?.push(i)) waiting.set(key, [i]);
    }
    for (let i = start; i < after.length; i++) {
      if (sources[i]! < 0) taken.add((sources[i] = waiting.get(after[i]![field])?.pop() ?? -1));
    }
  }
  return sources;
}
