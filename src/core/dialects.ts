// The words that agents and sloppy models use for the parts of a call. Keys are compared after `fold`.
import type { TodoStatus } from './todo.ts';

export const DEFAULT_NAME = 'TodoWrite';
const USUAL_NAMES = /^(TodoWrite|todo_?write|update_plan|write_todos|manage_todo_list|todo)$/;

/** Whether a call under `name` writes the list of the tool `own` or, with none given, of a well-known agent. */
export const isListTool = (name: string, own?: string): boolean =>
  (own ? name === own : USUAL_NAMES.test(name)) || name.replace(/^mcp__.+?__/, '') === (own ?? DEFAULT_NAME);

/** Makes `activeForm`, `active_form` and `Active Form` one word. */
export const fold = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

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
export const SUBTASK_KEY = /^(sub)?(todos|tasks|steps|items)$|^children$/;
/** The values of `action`, `operation` or `mode` that mean "this is the whole list". */
export const WHOLE_WRITE = /^(write|overwrite|replace|set)$/i;

// The marks are those of a markdown checklist. `[-]` and `[~]` are missing because agents disagree on them.
const SPELLINGS: [TodoStatus, RegExp][] = [
  ['pending', /^(pending|todo|notstarted|queued|open|planned)$/],
  ['in_progress', /^(inprogress|active|doing|started|running|working|ongoing|wip|[>→])$/],
  ['completed', /^(completed?|done|finished|[x✓])$/],
  ['cancelled', /^cancell?ed$/],
  ['blocked', /^(blocked|!)$/],
];

export const readStatus = (word: unknown): TodoStatus | undefined =>
  typeof word === 'string'
    ? (
        SPELLINGS.find(([status]) => status === word) ?? SPELLINGS.find(([, spelling]) => spelling.test(fold(word)))
      )?.[0]
    : undefined;
