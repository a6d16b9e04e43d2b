// Reading a call's rows as tasks.
import { hasSecondBox, readLine, splitAtBoxes } from './checklist.ts';
import { contentOf, fold, foldKeys, statusOf, SUBTASK_KEY } from './dialects.ts';
import { asId, asText, isFields, isFilledArray, parseJson, type Fields } from './json.ts';
import { MAX_CALL, MAX_TASKS, MAX_TEXT } from './limits.ts';
import type { Change } from './plan.ts';
import type { Todo } from './todo.ts';
import { unwrap, type Fault } from './unwrap.ts';

/** A fault beside a list or a merge means that a feed shows the call, though our own tool would refuse it. */
export interface Reading {
  /** The whole list. */
  todos?: Todo[];
  /** The rows of a `merge: true` call, each with only the fields that it gives. */
  merge?: Partial<Todo>[];
  fault?: Fault;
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
    if ('cause' in found) return { fault: found };
    if (found.rows.length > MAX_TASKS) return { fault: { cause: 'count' } };
    return found.merges ? readMerge(found.rows) : readList(found.rows);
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

function readList(given: unknown[]): Reading {
  const crowdedAt = given.findIndex((row) => isLine(row) && hasSecondBox(row));
  const split = crowdedAt < 0 ? given : given.flatMap((row) => (isLine(row) ? splitAtBoxes(row) : [row]));
  const rows = split.map(fieldsOf);
  const tasks = rows.map(readFields);
  const overLimit = limitFault(rows, tasks);
  if (overLimit) return { fault: overLimit };

  const blankAt = tasks.findIndex(({ content }) => !content);
  if (blankAt >= 0) return { fault: { cause: 'content', at: blankAt } };

  const fault: Fault | undefined = crowdedAt < 0 ? doubtIn(rows, tasks, split) : { cause: 'boxes', at: crowdedAt };
  for (const task of tasks) task.status ??= 'pending';
  return { todos: tasks as Todo[], fault };
}

function readMerge(given: unknown[]): Reading {
  const rows = given.map(fieldsOf);
  const merge = rows.map((row) => {
    // Beside an id alone, a description is that task's longer text, and must not replace its title.
    const onlyDescribes = row.description !== undefined && contentOf({ ...row, description: undefined }) === undefined;
    return readFields(onlyDescribes ? { ...row, content: '' } : row);
  });
  const fault: Fault = { cause: 'partial', value: 'merge' };
  return limitFault(rows, merge) ? { fault } : { merge, fault };
}

const isLine = (row: unknown): row is string => typeof row === 'string' && !/^\s*\{/.test(row);

/** A row is an object, the JSON text of one, a checklist line or a bare title. */
function fieldsOf(row: unknown): Fields {
  if (isLine(row)) return readLine(row);
  // Past the limit a row is not worth parsing: as a title, it is refused for its length.
  if (typeof row === 'string' && row.length > MAX_CALL) return { content: row };
  const parsed = typeof row === 'string' ? parseJson(row) : row;
  if (!isFields(parsed)) return {};
  const isClean = parsed.content && parsed.status && parsed.activeForm;
  return isClean ? parsed : foldKeys(parsed);
}

/** The fields that a row gives, and no key for any other. */
function readFields(row: Fields): Partial<Todo> {
  const content = asText(contentOf(row));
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

function limitFault(rows: Fields[], tasks: Partial<Todo>[]): Fault | undefined {
  if (rows.length > MAX_TASKS) return { cause: 'count' };
  const at = tasks.findIndex(
    ({ content = '', activeForm = '' }) => Math.max(content.length, activeForm.length) > MAX_TEXT,
  );
  if (at >= 0) return { cause: 'length', at };
  let size = 0;
  for (const row of rows) {
    for (const value of Object.values(row)) size += typeof value === 'string' ? value.length : 0;
  }
  return size > MAX_CALL ? { cause: 'size' } : undefined;
}

/** The first thing that a feed can only guess at: a status, or subtasks. */
function doubtIn(rows: Fields[], tasks: Partial<Todo>[], given: unknown[]): Fault | undefined {
  const margin = rows.find((row) => row.indent !== undefined)?.indent;
  for (const [at, row] of rows.entries()) {
    if (!tasks[at]?.status) return { cause: 'status', value: row.status ?? row.state, at };
    const subtasksKey = Object.keys(row).find((key) => isFilledArray(row[key]) && SUBTASK_KEY.test(fold(key)));
    if (subtasksKey) return { cause: 'subtasks', value: subtasksKey, at };
    if (isLine(given[at]) && row.indent !== margin) return { cause: 'subtasks', at };
  }
  return undefined;
}
