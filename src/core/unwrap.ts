// Finding the rows in whatever a model wrapped them in.
import { checklistLines } from './checklist.ts';
import { contentOf, foldKeys, LIST_KEYS, WHOLE_WRITE } from './dialects.ts';
import { isFields, isFilledArray, parseJson, type Fields } from './json.ts';
import { MAX_CALL } from './limits.ts';

const MAX_WRAPPERS = 8;

/** What is wrong with a call. It holds no wording, so that a feed ships none. */
export interface Fault {
  cause: 'list' | 'json' | 'partial' | 'count' | 'size' | 'content' | 'length' | 'status' | 'subtasks' | 'boxes';
  /** The value or key at fault. */
  value?: unknown;
  /** The index of the task at fault. */
  at?: number;
}

export interface Rows {
  rows: unknown[];
  /** The call says `merge: true`, so these are only the rows that change. */
  merges: boolean;
}

/** Peels off JSON text and wrapper objects until an array is left. */
export function unwrap(input: unknown): Rows | Fault {
  let value = input;
  let merges = false;
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    if (Array.isArray(value)) return { rows: value, merges };
    if (typeof value === 'string') {
      if (value.length > MAX_CALL) return { cause: 'size' };
      const text = withoutMarkup(value);
      value = parseJson(text) ?? checklistLines(text);
      if (value === undefined) return { cause: 'json' };
    } else if (isFields(value)) {
      const fields = foldKeys(value);
      const otherAction = otherActionKey(fields);
      if (otherAction) return { cause: 'partial', value: otherAction };
      merges ||= isOn(fields.merge);
      value = onlyList(fields);
    }
  }
  return { cause: 'list' };
}

/** Drops a code fence, and the closing tags that leak from XML-style tool calls. */
function withoutMarkup(text: string): string {
  return text.replace(/^\s*```\w*\s(.*)```\s*$/s, '$1').replace(/(?<=[\]}])(\s*<\/[\w:]+>)+\s*$/, '');
}

const isOn = (flag: unknown): boolean => !!flag && flag !== 'false';

/** The key that asks for something other than a write, such as a read. */
function otherActionKey(fields: Fields): string | undefined {
  if (isOn(fields.append)) return 'append';
  return ['action', 'operation', 'mode'].find((key) => fields[key] && !WHOLE_WRITE.test(fields[key] as string));
}

/** The value that holds the list. One bare task has none, and of two lists either could be meant. */
function onlyList(fields: Fields): unknown {
  const [list, ...others] = LIST_KEYS.filter((key) => key in fields).map((key) => fields[key]);
  const isBareTask = fields.status && contentOf(fields) && !fields.todos;
  return isBareTask || others.some(isFilledArray) ? undefined : list;
}
