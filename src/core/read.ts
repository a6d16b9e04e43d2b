// Reading a call's rows as tasks.
import { readLine, splitAtBoxes } from './checklist.ts';
import { contentOf, foldKeys, statusOf } from './dialects.ts';
import { asId, asText, isFields, parseJson, type Fields } from './json.ts';
import { MAX_CALL, MAX_TASKS, MAX_TEXT } from './limits.ts';
import type { Change } from './plan.ts';
import type { Todo } from './todo.ts';
import { unwrap, type Fault, type Rows } from './unwrap.ts';

/** A call holds a whole list, a merge or a fault. */
export interface Reading {
  /** The whole list. */
  todos?: Todo[];
  /** The rows of a `merge: true` call, each with only the fields that it gives. */
  merge?: Partial<Todo>[];
  fault?: Fault;
  /** The rows of a whole list as they came, in which our own tool looks for what was guessed at. */
  rows?: unknown[];
}

/**
 * The whole list that a call holds, in any known dialect, or `undefined`.
 *
 * @example readTodos({ plan: [{ step: 'Pack', status: 'done' }] }) // [{ content: 'Pack', status: 'completed' }]
 */
export const readTodos = (input: unknown): Todo[] | undefined => readCall(input).todos;

/** All that can be told about a call's input. It never throws. */
export function readCall(input: unknown): Reading {
  try {
    const found = unwrap(input);
    return 'cause' in found ? { fault: found } : readRows(found);
  } catch {
    // A getter or proxy in the input threw.
    return { fault: { cause: 'list' } };
  }
}

/** What a call that was read so does to the list, if anything. */
export function toChange({ todos, merge }: Reading): Change | undefined {
  if (merge) return { type: 'merge', rows: merge };
  return todos && { type: 'write', todos };
}

function readRows({ rows, merges }: Rows): Reading {
  // One row past the limit is enough to refuse by.
  const split = rows.slice(0, MAX_TASKS + 1).flatMap((row) => (isLine(row) ? splitAtBoxes(row) : [row]));
  if (split.length > MAX_TASKS) return { fault: { cause: 'count' } };
  const tasks: Partial<Todo>[] = [];
  let size = 0;
  for (const row of split) {
    const at = tasks.length;
    const fields = fieldsOf(row);
    // Beside an id, a description in a merge is that task's longer text, and must not replace its title.
    const task = readFields(fields, contentOf(merges ? { ...fields, description: undefined } : fields));
    const { content = '', activeForm = '' } = task;
    for (const value of Object.values(fields)) size += typeof value === 'string' ? value.length : 0;

    if (!content && !merges) return { fault: { cause: 'content', at } };
    if (Math.max(content.length, activeForm.length) > MAX_TEXT) return { fault: { cause: 'length', at } };
    if (size > MAX_CALL) return { fault: { cause: 'size' } };
    if (!merges) task.status ??= 'pending';
    tasks.push(task);
  }
  return merges ? { merge: tasks } : { todos: tasks as Todo[], rows };
}

/** A checklist line or a bare title. Past the limit a row is not worth parsing, and is refused as a title. */
export const isLine = (row: unknown): row is string =>
  typeof row === 'string' && (row.length > MAX_CALL || !/^\s*\{/.test(row));

/** A row is an object, the JSON text of one, a checklist line or a bare title. */
export function fieldsOf(row: unknown): Fields {
  if (isLine(row)) return readLine(row);
  const parsed = typeof row === 'string' ? parseJson(row) : row;
  if (!isFields(parsed)) return {};
  const isClean = parsed.content && parsed.status && parsed.activeForm;
  return isClean ? parsed : foldKeys(parsed);
}

/** The fields that a row gives, and no key for any other. */
function readFields(row: Fields, text: unknown): Partial<Todo> {
  const content = asText(text);
  const status = statusOf(row);
  const activeForm = asText(row.activeForm ?? row.activeform);
  const description = asText(row.description);
  const id = asId(row.id);

  const task: Partial<Todo> = {};
  if (content) task.content = content;
  if (status) task.status = status;
  if (activeForm) task.activeForm = activeForm;
  if (description && description !== content) task.description = description;
  if (id) task.id = id;
  return task;
}
