// Reading the finished rows of arguments that are still being written.
import { isFields, parseJson, type Fields } from '../../core/json.ts';
import { MAX_TASKS } from '../../core/limits.ts';
import { isActive, isOpen, type Todo } from '../../core/todo.ts';

/** From JSON text: closing the list after the last `}` parses only if that brace ends a row. */
export const finishedRowsOfText = (text: string): unknown => parseJson(`${text.slice(0, text.lastIndexOf('}') + 1)}]}`);

/** From an object that is parsed as far as it goes: the last row may be unfinished, and so may any text. */
export function finishedRowsOfObject(input: unknown): unknown {
  if (!isFields(input)) return undefined;
  const finished = (value: unknown): unknown => (Array.isArray(value) ? value.slice(0, -1) : value === true || null);
  return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, finished(value)]));
}

/**
 * The rows so far tick tasks off, and the next to start is still to come. Shown now, they would leave nothing active
 * for a moment at every step, and whatever stands under the active task would close and open again.
 */
export const isMidHandover = (todos: readonly Todo[], rows: readonly Todo[]): boolean =>
  !rows.some(isOpen) && todos.some(isActive);

/** A piece of arguments that come as values at JSON paths. */
export interface PartialArg {
  jsonPath?: string;
  stringValue?: string;
  numberValue?: number;
  boolValue?: boolean;
}

/** Strings come in pieces. Paths are the model's, so they may reach only objects that are made here. */
export function setAtPath(root: Fields, { jsonPath = '', stringValue = '', numberValue, boolValue }: PartialArg): void {
  const keys = jsonPath.match(/\w+/g) ?? [];
  let parent = root;
  for (const [depth, key] of keys.entries()) {
    if (typeof parent !== 'object' || !parent || key in Array.prototype || Number(key) > MAX_TASKS + 1) return;
    const nextKey = keys[depth + 1];
    if (nextKey) {
      parent[key] ??= /^\d/.test(nextKey) ? [] : Object.create(null);
      parent = parent[key] as Fields;
    } else {
      const textSoFar = typeof parent[key] === 'string' ? parent[key] : '';
      parent[key] = numberValue ?? boolValue ?? textSoFar + stringValue;
    }
  }
}
