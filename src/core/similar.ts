import { matchExactly } from './match.ts';
import { isOpen, type Todo } from './todo.ts';

const ALIKE = 0.45;
/** A finished task that comes back unfinished in other words is nearly always the start of a new plan. */
const ALIKE_IF_REOPENED = 0.8;
/** When many rows change, each is compared with its neighbours only, which keeps the cost linear. */
const COMPARISONS = 2000;
const MIN_REACH = 3;
const COMPARED_LENGTH = 200;

/** For each row of `after`, the index of the same task in `before`, or -1: by id, then text, then similar wording. */
export function matchRows(before: readonly Todo[], after: readonly Todo[]): number[] {
  const sources = matchExactly(before, after);
  const added = [...sources.keys()].filter((at) => sources[at]! < 0);
  if (!added.length || after.length - added.length === before.length) return sources;

  const taken = new Set(sources);
  const removed = before.flatMap((todo, at) => (taken.has(at) ? [] : { todo, at, grams: gramsOf(todo) }));
  const reach = Math.max(MIN_REACH, COMPARISONS / added.length);
  const pairs: [score: number, from: number, to: number][] = [];
  added.forEach((to, rank) => {
    const grams = gramsOf(after[to]!);
    for (const old of removed.slice(Math.max(0, rank - reach), rank + reach)) {
      let shared = 0;
      for (const gram of grams) if (old.grams.has(gram)) shared++;
      const score = shared / Math.sqrt(grams.size * old.grams.size);
      if (score >= (isOpen(after[to]!) && !isOpen(old.todo) ? ALIKE_IF_REOPENED : ALIKE))
        pairs.push([score, old.at, to]);
    }
  });
  for (const [, from, to] of pairs.sort((a, b) => b[0] - a[0])) {
    if (sources[to]! < 0 && !taken.has(from)) taken.add((sources[to] = from));
  }
  return sources;
}

/** Hashes of the runs of three letters, or of two where a character is a syllable or a word. No spaces are needed. */
function gramsOf({ content }: Todo): Set<number> {
  const text = ` ${content.slice(0, COMPARED_LENGTH).toLowerCase()} `.replace(/[\s\p{P}]+/gu, ' ');
  const grams = new Set<number>();
  for (let i = 2; i < text.length; i++) {
    const middle = text.charCodeAt(i - 1);
    grams.add((middle < 0x2e80 ? text.charCodeAt(i - 2) << 16 : 0) ^ (middle << 8) ^ text.charCodeAt(i));
  }
  return grams;
}
