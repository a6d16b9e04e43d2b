// The words that agents and sloppy models use for the parts of a call. Keys are compared after `fold`.
import { asId, type Fields } from './json.ts';
import type { TodoStatus } from './todo.ts';

export const DEFAULT_NAME = 'TodoWrite';
const USUAL_NAMES = /^(todowrite|updateplan|writetodos|managetodolist|todo)$/;
const MCP_PREFIX = /^mcp__.+?__/;

/** Makes `activeForm`, `active_form` and `Active Form` one word. */
export const fold = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** The same fields under folded keys. */
export const foldKeys = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [fold(key), value]));

/** Whether a call under `name` writes the list of the tool `own` or, with none given, of a well-known agent. */
export function isListTool(name: string, own?: string): boolean {
  const bareName = name.replace(MCP_PREFIX, '');
  if (own) return name === own || bareName === own;
  // A server's own `todo` or `update_plan` may be about anything, so only our name counts behind its prefix.
  return USUAL_NAMES.test(fold(name)) || fold(bareName) === 'todowrite';
}

/** The keys that hold the list or a wrapper around it, best first. */
export const LIST_KEYS = [
  'todos',
  'todolist',
  'plan',
  'entries',
  'tasks',
  'steps',
  'items',
  'item',
  'input',
  'arguments',
  'parameters',
];
/** The values of `action`, `operation` or `mode` that mean "this is the whole list". */
export const WHOLE_WRITE = /^(write|overwrite|replace|set)$/i;

// The marks are those of a markdown checklist. `[-]` and `[~]` are missing because agents disagree on them.
const SPELLINGS: [TodoStatus, RegExp][] = [
  ['pending', /^(pending|todo|notstarted|queued|open|planned)$/],
  ['in_progress', /^(inprogress|active|doing|started|running|working|processing|ongoing|wip|[>→])$/],
  ['completed', /^(completed?|done|finished|[x✓])$/],
  ['cancelled', /^(cancell?ed|skipped)$/],
  ['blocked', /^(blocked|!)$/],
];
/** An enum's name before its value, as in `TODO_STATUS_COMPLETED` or `TaskState.DONE`. */
const ENUM_PREFIX = /^.*stat(us|e)\.?/;

/** The status that a word means, in any known spelling. */
export function readStatus(word: unknown): TodoStatus | undefined {
  if (typeof word !== 'string') return undefined;
  // Most words are already ours, and folding is the dearest part of reading a row.
  if (SPELLINGS.some(([status]) => status === word)) return word as TodoStatus;
  const plain = fold(word).replace(ENUM_PREFIX, '');
  return SPELLINGS.find(([, spelling]) => spelling.test(plain))?.[0];
}

/** A row's status: its word, or else what its flags say, such as `completed: true` or `isDone: false`. */
export function statusOf(row: object): TodoStatus | undefined {
  const fields = 'status' in row ? (row as Fields) : foldKeys(row as Fields);
  const word = fields.status ?? fields.state;
  if (word != null) return readStatus(word);

  const isDone = fields.completed ?? fields.done ?? fields.iscompleted ?? fields.isdone;
  if (isDone === true) return 'completed';
  if (isDone === false) return fields.inprogress === true ? 'in_progress' : 'pending';
  return undefined;
}

/** A row's text, from folded keys. A `step` that only numbers the row gives way to any other. */
export function contentOf({ content, step, title, subject, task, text, name, description }: Fields): unknown {
  const other = title ?? subject ?? task ?? text ?? name ?? description;
  const isNumber = /^(step )?[\d.]+$/i.test(asId(step) ?? '');
  return content ?? (isNumber ? (other ?? step) : (step ?? other));
}
