import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findJumpers } from './jumpers.ts';

const rows = (keys) => Array.from(keys, (key) => ({ key }));

it.each([
  ['abc', 'xaybz', ''],
  ['abcd', 'acbd', 'b'],
  ['abcd', 'dabc', 'd'],
  ['abcd', 'bcda', 'a'],
])('from %s to %s, the jumpers are "%s"', (before, after, jumpers) => {
  expect([...findJumpers(rows(before), rows(after))].join('')).toBe(jumpers);
});

it('leaves no two rows that cross', () => {
  const order = fc.shuffledSubarray('abcdefg'.split(''));
  const neverCross = fc.property(order, order, (before, after) => {
    const jumpers = findJumpers(rows(before), rows(after));
    const glides = (key) => before.includes(key) && after.includes(key) && !jumpers.has(key);
    expect(after.filter(glides)).toEqual(before.filter(glides));
  });
  fc.assert(neverCross, { seed: 1, numRuns: 1000 });
});
