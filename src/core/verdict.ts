// What the tool decides about a call, and how it says so to the model.
import { MAX_CALL, MAX_TASKS, MAX_TEXT } from './limits.ts';
import { readStrictly } from './strict.ts';
import { isActive, isOpen, progress, type Todo } from './todo.ts';
import type { Fault } from './unwrap.ts';

/** A call is accepted with its list, or refused with a text for the model. */
export type Verdict = ({ todos: Todo[]; refusal?: undefined } | { todos?: undefined; refusal: string }) & {
  /** The list that an accepted call replaces, which only a store knows. */
  before?: readonly Todo[];
  /** What kept a refused call from being read. */
  fault?: Fault;
};

const SHAPE = '{"todos":[{"content":"…","activeForm":"…","status":"pending"}]}';
const MAX_NAMED = 4;

/** The `Error:` prefix is how a refusal is told from success on APIs that have no error flag. */
const refuse = (cause: string): string => `Error: ${cause} The list is unchanged.`;

export const CUT_OFF = /* @__PURE__ */ refuse(
  'The call was cut off, or its JSON is broken. Send the whole list again, with shorter texts if it is long.',
);
export const RUN_OVER = /* @__PURE__ */ refuse('The run was stopped before this call could be saved.');

/** Accepts a call's list or refuses it, by the rules of our own tool. */
export function judge(input: unknown, maxInProgress = 1): Verdict {
  const { todos, fault } = readStrictly(input);
  if (!todos || fault) return { refusal: refuse(explain(fault!, todos)), fault };
  const active = todos.filter(isActive);
  if (active.length <= maxInProgress) return { todos };
  const named = active.slice(0, MAX_NAMED).map((todo) => nameTask(todos.indexOf(todo), todos));
  return {
    refusal: refuse(
      `${active.length} tasks are in_progress, among them ${named.join(', ')}. Send the whole list again with at ` +
        `most ${maxInProgress} in_progress and the others pending or completed.`,
    ),
  };
}

/** The result of an accepted call. */
export function confirm(before: readonly Todo[], todos: readonly Todo[]): string {
  const { completed, total } = progress(todos);
  const saved = `List saved: ${completed} of ${total} tasks completed.`;
  const dropped = droppedByMistake(before, todos);
  if (!dropped.length) return saved;
  const named = dropped.slice(0, MAX_NAMED).map(({ content }) => quote(content));
  const rest = dropped.length > MAX_NAMED ? ` and ${dropped.length - MAX_NAMED} more` : '';
  return (
    `${saved} This call removed unfinished tasks: ${named.join(', ')}${rest}. Each call replaces the list, so if ` +
    'they still apply, send the whole list again with them in it.'
  );
}

/** The open tasks that went, if the write looks like one that sent only what changed. */
function droppedByMistake(before: readonly Todo[], todos: readonly Todo[]): Todo[] {
  if (!todos.length || todos.length > before.length / 2) return [];
  const old = new Set(before.map(({ content }) => content));
  if (!todos.every(({ content }) => old.has(content))) return [];
  const kept = new Set(todos.map(({ content }) => content));
  return before.filter((todo) => isOpen(todo) && !kept.has(todo.content));
}

function explain({ cause, value, at = 0 }: Fault, todos?: Todo[]): string {
  const task = nameTask(at, todos);
  const number = (limit: number): string => limit.toLocaleString('en');
  return {
    list: `The call needs one whole list: "todos" must be an array of every task, as in ${SHAPE}.`,
    json: `"todos" is not valid JSON or a checklist; it may be cut off. Send the whole list as an array, as in ${SHAPE}.`,
    partial: `${quote(value)} is not supported: each call replaces the list. Leave it out and send every task in "todos".`,
    count: `The list is over the limit of ${number(MAX_TASKS)} tasks. Send fewer, broader tasks.`,
    size: `The call is over the limit of ${MAX_CALL / 1e6} MB. Send the list with shorter texts.`,
    content: `No text in ${task}. Send the whole list with each task a valid JSON object that has a "content" string and a "status".`,
    length: `The text of ${task} is over the limit of ${number(MAX_TEXT)} characters. Send the list with a shorter text.`,
    status:
      `${value == null ? 'No status' : `Unknown status ${quote(value)}`} in ${task}. Send the whole list as JSON, ` +
      'not as a checklist, with each "status" one of pending, in_progress or completed.',
    boxes: `More than one checklist box in ${task}. Send the whole list as JSON, as in ${SHAPE}.`,
    subtasks: `Nested subtasks (${quote(value ?? 'indented lines')}) in ${task} would be lost. Send one flat list, with each as a task of its own.`,
  }[cause];
}

const nameTask = (at: number, todos?: Todo[]): string =>
  `task ${at + 1}${todos?.[at] ? ` ${quote(todos[at].content)}` : ''}`;

/** Short and escaped, so that a model's text cannot pass for our words or for a tag. */
function quote(value: unknown): string {
  if (typeof value !== 'string') return `(${typeof value})`;
  const start = /^.{0,40}/su.exec(value)![0];
  return `"${start.replace(/["<>\p{Cc}\p{Cs}]/gu, ' ')}${start === value ? '' : '…'}"`;
}
