// Turns each list that an app gives into keyed rows. It needs no DOM, since React's hooks use it too.
import { statusOf } from '../core/dialects.ts';
import { asText, isFields } from '../core/json.ts';
import { matchRows } from '../core/similar.ts';
import { isOpen, type Todo, type TodoStatus } from '../core/todo.ts';

/** How a task looks: its status, or `paused` for an active task once the run is over. */
export type Look = TodoStatus | 'paused';

/** What is shown of a task. It is a copy, so an app may change its own objects in place. */
interface Face extends Todo {
  look: Look;
  caption: string;
}

export interface Row extends Face {
  /** Follows the task through moves and rewordings. */
  key: string;
}

export interface Plan {
  /** A row is the same object until it changes, and so is the array. */
  rows: readonly Row[];
  /** The app's own object for each row. */
  todos: readonly Todo[];
  idle: boolean;
  /** Where the list came from. */
  source: unknown;
  /** A token that is replaced when another chat is opened. */
  chat: object;
  nextKey: number;
}

export interface PlanInput {
  /** Anything that is not a list counts as an empty one. */
  todos: unknown;
  idle: boolean;
  source?: unknown;
}

export const NO_PLAN: Plan = { rows: [], todos: [], idle: true, source: undefined, chat: {}, nextKey: 1 };

/** The plan that follows `previous`. It never throws, whatever `todos` holds. */
export function nextPlan(previous: Plan, { todos: given, idle, source }: PlanInput): Plan {
  const todos = Array.isArray(given) ? given.filter(hasText) : [];
  const faces = todos.map((todo) => faceOf(todo, idle));
  const isAnotherChat = source !== previous.source || (idle && areStrangers(previous.rows, faces));
  const before = isAnotherChat ? [] : previous.rows;
  const origins = matchRows(before, faces);

  let { nextKey } = previous;
  const rows = faces.map((face, at): Row => {
    const old = before[origins[at]!];
    if (old && isSameFace(old, face)) return old;
    return { ...face, key: old?.key ?? `${nextKey++}` };
  });
  const isUnchanged = rows.length === previous.rows.length && rows.every((row, at) => row === previous.rows[at]);
  const chat = isAnotherChat ? {} : previous.chat;
  return { rows: isUnchanged ? previous.rows : rows, todos, idle, source, chat, nextKey };
}

/** There are tasks, and none needs work. */
export const isFinished = (rows: readonly Row[]): boolean => rows.length > 0 && !rows.some(isOpen);

/** The texts and statuses are the same, in the same order. */
export const haveSameTasks = (a: readonly Row[], b: readonly Row[]): boolean =>
  a.length === b.length && a.every((row, at) => row.content === b[at]!.content && row.status === b[at]!.status);

const hasText = (value: unknown): value is Todo => isFields(value) && asText(value.content) !== undefined;

function faceOf(todo: Todo, idle: boolean): Face {
  const { content, activeForm, id } = todo;
  const status = statusOf(todo) ?? 'pending';
  const look = idle && status === 'in_progress' ? 'paused' : status;
  const caption = look === 'in_progress' ? (asText(activeForm) ?? content) : content;
  return { content, status, id, look, caption };
}

const isSameFace = (a: Face, b: Face): boolean =>
  a.content === b.content && a.look === b.look && a.caption === b.caption && a.id === b.id;

/** The lists share no text. Ids say nothing here, since every chat numbers its tasks from 1. */
function areStrangers(before: readonly Todo[], after: readonly Todo[]): boolean {
  if (!before.length && !after.length) return false;
  const texts = new Set(before.map(({ content }) => content));
  return !after.some(({ content }) => texts.has(content));
}
