// What a feed guesses at, and our own tool refuses.
import { hasSecondBox } from './checklist.ts';
import { fold, statusOf } from './dialects.ts';
import { isFilledArray } from './json.ts';
import { fieldsOf, isLine, readCall, type Reading } from './read.ts';
import type { Fault } from './unwrap.ts';

const SUBTASK_KEY = /^(sub)?(todos|tasks|steps|items)$|^children$/;

/** As `readCall`, but a list that took a guess has a fault beside it, and a merge is a fault. */
export function readStrictly(input: unknown): Reading {
  const { todos, rows = [], merge, fault } = readCall(input);
  if (merge) return { fault: { cause: 'partial', value: 'merge' } };
  return { todos, fault: fault ?? firstGuess(rows) };
}

function firstGuess(rows: unknown[]): Fault | undefined {
  let margin: unknown;
  for (const [at, row] of rows.entries()) {
    const fields = fieldsOf(row);
    if (isLine(row) && hasSecondBox(row)) return { cause: 'boxes', at };
    if (!statusOf(fields)) return { cause: 'status', value: fields.status ?? fields.state, at };
    const subtasksKey = Object.keys(fields).find((key) => isFilledArray(fields[key]) && SUBTASK_KEY.test(fold(key)));
    if (subtasksKey) return { cause: 'subtasks', value: subtasksKey, at };
    if (!isLine(row)) continue;
    margin ??= fields.indent;
    if (fields.indent !== margin) return { cause: 'subtasks', at };
  }
  return undefined;
}
