import type { Row } from '../plan.ts';

/** The keys of the rows that change places. Without them, no two rows cross on their way from `before` to `after`. */
export function findJumpers(before: readonly Row[], after: readonly Row[]): Set<string> {
  const oldOrder = sharedKeys(before, after);
  const newOrder = sharedKeys(after, before);
  const jumpers = new Set<string>();
  if (oldOrder.every((key, at) => key === newOrder[at])) return jumpers;

  const oldRanks = ranksOf(oldOrder);
  const newRanks = ranksOf(newOrder);
  let oldAt = 0;
  let newAt = 0;
  while (oldAt < oldOrder.length && newAt < newOrder.length) {
    const was = oldOrder[oldAt]!;
    const is = newOrder[newAt]!;
    if (jumpers.has(was)) oldAt++;
    else if (jumpers.has(is)) newAt++;
    else if (was === is) {
      oldAt++;
      newAt++;
    } else {
      // Of two rows that claim one place, the one that travels further is the jumper.
      const sinks = newRanks.get(was)! - newAt;
      const rises = oldRanks.get(is)! - oldAt;
      jumpers.add(sinks >= rises ? was : is);
    }
  }
  return jumpers;
}

function sharedKeys(rows: readonly Row[], others: readonly Row[]): string[] {
  const otherKeys = new Set(others.map(({ key }) => key));
  return rows.map(({ key }) => key).filter((key) => otherKeys.has(key));
}

const ranksOf = (keys: string[]): Map<string, number> => new Map(keys.map((key, at) => [key, at]));
