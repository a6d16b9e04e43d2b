import type { Row } from '../plan.ts';

/**
 * The keys of the rows that change places. No two of the others cross: each moves by one place at most, and of two
 * neighbours that swap, one is a jumper.
 */
export function findJumpers(before: readonly Row[], after: readonly Row[]): Set<string> {
  const oldOrder = sharedKeys(before, after);
  const newOrder = sharedKeys(after, before);
  const jumpers = oldOrder.filter((key, at) => {
    const staysOrRises = key === newOrder[at] || key === newOrder[at - 1];
    const isPushedDown = key === newOrder[at + 1] && oldOrder[at + 1] !== newOrder[at];
    return !staysOrRises && !isPushedDown;
  });
  return new Set(jumpers);
}

function sharedKeys(rows: readonly Row[], others: readonly Row[]): string[] {
  const otherKeys = new Set(others.map(({ key }) => key));
  return rows.map(({ key }) => key).filter((key) => otherKeys.has(key));
}
