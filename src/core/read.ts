import { fold, LIST_KEYS, readStatus, SUBTASK_KEY, WHOLE_WRITE } from './dialects.ts';
import { isFields, parseJson, type Fields } from './json.ts';
import { MAX_CALL, MAX_TASKS, MAX_TEXT } from './limits.ts';
import type { Todo } from './todo.ts';

/** What is wrong with a call. It holds no wording, so that a feed ships none. */
export interface Fault {
  cause: 'list' | 'json' | 'partial' | 'count' | 'size' | 'content' | 'length' | 'status' | 'subtasks';
  /** The value or key at fault. */
  value?: unknown;
  /** The index of the task at fault. */
  at?: number;
}

/** With both fields set, the list can be shown, but our own tool would refuse it. */
export type Reading = { todos: Todo[]; fault?: Fault } | { todos?: undefined; fault: Fault };

const MAX_WRAPPERS = 8;
const CHECKBOX = /^(\s*)(?:(?:[-*+]|\d+[.)]) +)?\[([^\]"'{]{0,11})\]\s(.*)$/s;

/** The whole list that a call holds, in any known dialect, or `undefined`. */
export const readTodos = (input: unknown): Todo[] | undefined => readCall(input).todos;

export function readCall(input: unknown): Reading {
  try {
    const rows = findRows(input);
    return Array.isArray(rows) ? readRows(rows) : { fault: rows };
  } catch {
    // A getter or proxy in the input threw.
    return { fault: { cause: 'list' } };
  }
}

/** Peels off JSON text and wrapper objects until an array is left. */
function findRows(value: unknown): unknown[] | Fault {
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    if (Array.isArray(value)) return value;
    if (typeof value === 'string') {
      if (value.length > MAX_CALL) return { cause: 'size' };
      const text = withoutMarkup(value);
      value = parseJson(text);
      if (value === undefined) return checklistLines(text);
    } else if (isFields(value)) {
      const fields = folded(value);
      const partial =
        ['merge', 'append'].find((key) => fields[key] && fields[key] !== 'false') ??
        ['action', 'operation', 'mode'].find((key) => fields[key] && !WHOLE_WRITE.test(fields[key] as string));
      if (partial) return { cause: 'partial', value: partial };
      const [list, ...others] = LIST_KEYS.filter((key) => key in fields).map((key) => fields[key]);
      const isBareTask = fields.status && textOf(fields) && !fields.todos;
      value = isBareTask || others.some(isFilledArray) ? undefined : list;
    }
  }
  return { cause: 'list' };
}

/** Drops a code fence, and the closing tags that leak from XML-style tool calls. */
function withoutMarkup(text: string): string {
  return text.replace(/^\s*```\w*\s(.*)```\s*$/s, '$1').replace(/(?<=[\]}])(\s*<\/[\w:]+>)+\s*$/, '');
}

function checklistLines(text: string): string[] | Fault {
  const lines = text.split(/\n|\\n(?=[-* ]*\[.\])/).filter((line) => line.trim());
  return lines[0] && lines.every((line) => CHECKBOX.test(line)) ? lines : { cause: 'json' };
}

function readRows(rows: unknown[]): Reading {
  if (rows.length > MAX_TASKS) return { fault: { cause: 'count' } };
  const todos: Todo[] = [];
  let fault: Fault | undefined;
  let size = 0;
  let margin: unknown;
  for (const row of rows) {
    const at = todos.length;
    const fields = rowFields(row);
    const content = textOf(fields);
    if (typeof content !== 'string' || !content.trim()) return { fault: { cause: 'content', at } };

    const word = fields.status ?? fields.state;
    const status = readStatus(word);
    if (!status) fault ??= { cause: 'status', value: word, at };
    const todo: Todo = { content, status: status ?? 'pending' };
    const { id, activeForm = fields.activeform } = fields;
    if (typeof activeForm === 'string' && activeForm.trim()) todo.activeForm = activeForm;
    if ((id && typeof id === 'string') || typeof id === 'number') todo.id = `${id}`;

    for (const key in fields) {
      const value = fields[key];
      if (typeof value === 'string') size += value.length;
      if (isFilledArray(value) && SUBTASK_KEY.test(fold(key))) fault ??= { cause: 'subtasks', value: key, at };
    }
    if (fields.indent !== (margin ??= fields.indent) && typeof row === 'string') fault ??= { cause: 'subtasks', at };
    if (Math.max(content.length, todo.activeForm?.length ?? 0) > MAX_TEXT) return { fault: { cause: 'length', at } };
    if (size > MAX_CALL) return { fault: { cause: 'size' } };
    todos.push(todo);
  }
  return { todos, fault };
}

/** A row is an object, the JSON text of one, a checklist line or a bare title. */
function rowFields(row: unknown): Fields {
  if (typeof row === 'string') {
    // Past the limit a row is not worth parsing: as a title, it is refused for its length.
    if (row.length > MAX_CALL || !/^\s*\{/.test(row)) {
      const [, indent, mark, content = row] = CHECKBOX.exec(row) ?? [];
      // A second box in one line is a lost line break, so the line is not one task.
      const status = /\s\[[ x]\]\s/i.test(content) ? undefined : mark && (mark.trim() || 'pending');
      return { indent, status, content: content.trim() };
    }
    row = parseJson(row);
  }
  if (!isFields(row)) return {};
  return row.content && row.status && row.activeForm ? row : folded(row);
}

const folded = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [fold(key), value]));

const textOf = (row: Fields): unknown =>
  row.content ?? row.step ?? row.title ?? row.subject ?? row.task ?? row.text ?? row.name ?? row.description;

const isFilledArray = (value: unknown): boolean => Array.isArray(value) && value.length > 0;
