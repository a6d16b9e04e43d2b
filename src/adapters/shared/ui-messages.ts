// Reading the list from the UI messages of the AI SDK, which hold each call and its result in one part.
import { isListTool } from '../../core/dialects.ts';
import { withDraft } from '../../core/draft.ts';
import { isFields } from '../../core/json.ts';
import { applyChange, type Change } from '../../core/plan.ts';
import { readCall, readTodos, toChange } from '../../core/read.ts';
import { keepIfSame, type Todo, type TodoSnapshot } from '../../core/todo.ts';
import { finishedRowsOfObject, isMidHandover } from './partial.ts';
import type { Named } from './reminders.ts';
import { isGood } from './results.ts';

interface Part {
  type: string;
  toolName?: string;
  state?: string;
  input?: unknown;
  output?: unknown;
  preliminary?: boolean;
}

interface UIMessage {
  role: string;
  parts: readonly Part[];
}

const NO_TODOS: readonly Todo[] = Object.freeze([]);
/** The last list of each chat, under objects of that chat. It only lets an unchanged list keep its identity. */
const lastLists = new WeakMap<object, readonly Todo[]>();

/**
 * The snapshot that `useChat`'s messages amount to. Its `todos` keeps its identity while it is unchanged.
 *
 * @example <TodoPanel {...todosFromMessages(messages, { status })} />
 */
export function todosFromMessages(
  messages: readonly UIMessage[],
  { status, tool }: { status?: string; tool?: Named } = {},
): TodoSnapshot {
  const isOurs = (part: Part): boolean =>
    isToolPart(part) && isListTool(part.toolName ?? part.type.slice('tool-'.length), tool?.name);
  const accepted = sinceLastWrite(messages, isOurs);
  let { todos } = accepted.reduce((plan, { change }) => applyChange(plan, change), { todos: NO_TODOS });
  const lastAccepted = accepted.at(-1)?.part;

  const parts = messages.at(-1)?.parts ?? [];
  const idle = !((status === 'streaming' || status === 'submitted') && parts.findLast(isToolPart));
  if (!idle) {
    // A stopped call stays `input-streaming` for good, so only the step under way can hold drafts.
    const step = parts.slice(parts.findLastIndex((part) => part.type === 'step-start' || part === lastAccepted) + 1);
    for (const part of step.filter(isOurs)) todos = withDraft(todos, draftOf(part, todos) ?? []);
  }
  // `useChat` clones the last message at each token, and other callers rebuild every message around the same inputs.
  return { todos: keepIdentity(todos, [lastAccepted?.input, messages[0]].filter(isFields)), idle };
}

const isToolPart = ({ type }: Part): boolean => type.startsWith('tool-') || type === 'dynamic-tool';

const isAccepted = ({ state, output, preliminary }: Part): boolean =>
  state === 'output-available' && !preliminary && isGood({ output });

/** The last accepted whole list and the merges after it, in order. Nothing before them is read. */
function sinceLastWrite(
  messages: readonly UIMessage[],
  isOurs: (part: Part) => boolean,
): { part: Part; change: Change }[] {
  const latestFirst = [];
  // By index, since this runs at each token and a reversed copy would cost the whole history.
  for (let at = messages.length - 1; at >= 0; at--) {
    const { parts } = messages[at]!;
    for (let partAt = parts.length - 1; partAt >= 0; partAt--) {
      const part = parts[partAt]!;
      const change = isOurs(part) && isAccepted(part) && toChange(readCall(part.input));
      if (!change) continue;
      latestFirst.push({ part, change });
      if (change.type === 'write') return latestFirst.reverse();
    }
  }
  return latestFirst.reverse();
}

function draftOf({ state = '', input }: Part, todos: readonly Todo[]): Todo[] | undefined {
  if (state.startsWith('output')) return undefined;
  if (state !== 'input-streaming') return readTodos(input);
  const rows = readTodos(finishedRowsOfObject(input));
  return rows && isMidHandover(todos, rows) ? undefined : rows;
}

function keepIdentity(todos: readonly Todo[], keys: object[]): readonly Todo[] {
  if (!todos.length) return NO_TODOS;
  const known = keys.map((key) => lastLists.get(key)).filter((list) => list !== undefined);
  const kept = known.find((list) => keepIfSame(list, todos) === list) ?? keepIfSame(known[0] ?? NO_TODOS, todos);
  for (const key of keys) lastLists.set(key, kept);
  return kept;
}
