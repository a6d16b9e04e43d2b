import { matchExactly } from './match.ts';
import { isOpen, type Todo } from './todo.ts';

const ALIKE = 0.45;
/** A finished task that comes back unfinished in other words is nearly always the start of a new plan. */
const ALIKE_IF_REOPENED = 0.8;
/** When many rows change, each is compared with its neighbours only, which keeps the cost linear. */
const COMPARISONS = 2000;
const MIN_REACH = 3;
const COMPARED_LENGTH = 200;
/** From this code on, a character is a syllable or a word, as in Chinese, Japanese and Korean. */
const FIRST_SYLLABLE = 0x2e80;

/** A row that has no exact match in the other list. */
interface Candidate {
  todo: Todo;
  at: number;
  grams: Set<number>;
}

interface Pair {
  from: number;
  to: number;
  score: number;
}

/** For each row of `after`, the index of the same task in `before`, or -1: by id, then text, then similar wording. */
export function matchRows(before: readonly Todo[], after: readonly Todo[]): number[] {
  const sources = matchExactly(before, after);
  const matched = sources.filter((source) => source >= 0);
  if (matched.length === before.length || matched.length === after.length) return sources;

  const taken = new Set(matched);
  const removed = candidates(before, (at) => !taken.has(at));
  const added = candidates(after, (at) => sources[at]! < 0);
  const bestFirst = similarPairs(removed, added).sort((a, b) => b.score - a.score);
  for (const { from, to } of bestFirst) {
    if (taken.has(from) || sources[to]! >= 0) continue;
    sources[to] = from;
    taken.add(from);
  }
  return sources;
}

function candidates(todos: readonly Todo[], isUnmatched: (at: number) => boolean): Candidate[] {
  return todos.flatMap((todo, at) => (isUnmatched(at) ? [{ todo, at, grams: gramsOf(todo.content) }] : []));
}

function similarPairs(removed: Candidate[], added: Candidate[]): Pair[] {
  const reach = Math.max(MIN_REACH, COMPARISONS / added.length);
  const pairs: Pair[] = [];
  for (const [rank, next] of added.entries()) {
    for (const old of removed.slice(Math.max(0, rank - reach), rank + reach)) {
      const isReopened = isOpen(next.todo) && !isOpen(old.todo);
      const score = similarity(old.grams, next.grams);
      if (score >= (isReopened ? ALIKE_IF_REOPENED : ALIKE)) pairs.push({ from: old.at, to: next.at, score });
    }
  }
  return pairs;
}

/** From 0, with nothing in common, to 1. */
function similarity(a: Set<number>, b: Set<number>): number {
  let shared = 0;
  for (const gram of a) if (b.has(gram)) shared++;
  return shared / Math.sqrt(a.size * b.size);
}

/** Hashes of the runs of three letters, or of two syllables. No spaces are needed. */
function gramsOf(content: string): Set<number> {
  const start = content.slice(0, COMPARED_LENGTH).toLowerCase();
  const text = ` ${start} `.replace(/[\s\p{P}]+/gu, ' ');
  const grams = new Set<number>();
  for (let end = 2; end < text.length; end++) {
    const last = text.charCodeAt(end);
    const middle = text.charCodeAt(end - 1);
    const first = middle < FIRST_SYLLABLE ? text.charCodeAt(end - 2) : 0;
    grams.add((first << 16) ^ (middle << 8) ^ last);
  }
  return grams;
}
