// Vercel AI SDK: `streamText` on the server, `useChat` in the browser.
import { isListTool } from '../core/dialects.ts';
import { withDraft } from '../core/draft.ts';
import { isFields } from '../core/json.ts';
import { readCall, readTodos } from '../core/read.ts';
import { keepIfSame, type Todo, type TodoSnapshot } from '../core/todo.ts';
import { createTodoTool, type TodoTool } from '../core/tool.ts';
import { isGood, type ReadMessage } from './shared/history.ts';
import { finishedRowsOfObject } from './shared/partial.ts';
import { addReminders, type Named } from './shared/reminders.ts';

interface Tool {
  description: string;
  /** A Standard Schema. */
  inputSchema: {
    '~standard': {
      version: 1;
      vendor: string;
      validate: (input: unknown) => { value: unknown };
      jsonSchema: Record<'input' | 'output', () => Record<string, unknown>>;
    };
  };
  execute: (input: unknown, options?: { toolCallId?: string }) => string;
}

interface Part {
  type: string;
  toolCallId?: string;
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

interface ModelMessage {
  role: string;
  content: string | readonly Part[];
}

interface Reminder {
  role: 'user';
  content: string;
}

/** An entry for `tools`. To run the tool in the browser, spread it and set `execute` to `undefined`. */
export function toTool({ description, inputSchema, execute }: TodoTool = createTodoTool()): Tool {
  const jsonSchema = (): Record<string, unknown> => structuredClone(inputSchema);
  return {
    description,
    inputSchema: {
      '~standard': {
        version: 1,
        vendor: 'todo-panel',
        validate,
        jsonSchema: { input: jsonSchema, output: jsonSchema },
      },
    },
    execute(input, options) {
      const { ok, text } = execute(input, options?.toolCallId);
      // Throwing is how the SDK flags a result as an error.
      if (!ok) throw new Error(text);
      return text;
    },
  };
}

/** Repairs what it can and leaves refusing to `execute`, since the SDK's own error would echo the whole input. */
function validate(input: unknown): { value: unknown } {
  const { todos, fault } = readCall(input);
  if (!fault) return { value: { todos } };
  // The value is sent back to the provider, which takes only an object.
  return { value: isFields(input) ? input : { todos: input } };
}

/** The snapshot that `useChat`'s messages amount to. It reads back only as far as the last accepted call. */
export function todosFromMessages(
  messages: readonly UIMessage[],
  { status, tool }: { status?: string; tool?: Named } = {},
): TodoSnapshot {
  const isOurs = (part: Part): boolean =>
    isToolPart(part) && isListTool(part.toolName ?? part.type.slice('tool-'.length), tool?.name);
  const isAccepted = (part: Part): boolean => isOurs(part) && !!acceptedList(part);
  const accepted = messages.findLast(({ parts }) => parts.findLast(isAccepted))?.parts.findLast(isAccepted);
  const todos = (accepted && acceptedList(accepted)) ?? NO_TODOS;

  const parts = messages.at(-1)?.parts ?? [];
  if (!((status === 'streaming' || status === 'submitted') && parts.findLast(isToolPart))) return { todos, idle: true };

  // A stopped call stays `input-streaming` for good, so only the step under way can hold drafts.
  const step = parts.slice(parts.findLastIndex((part) => part.type === 'step-start' || part === accepted) + 1);
  let drafted = todos;
  for (const { state = '', input } of step.filter(isOurs)) {
    const draft =
      !state.startsWith('output') && readTodos(state === 'input-streaming' ? finishedRowsOfObject(input) : input);
    if (draft) drafted = withDraft(drafted, draft);
  }
  return { todos: keepIfSame(todos, drafted) === todos ? todos : reuse(drafted), idle: false };
}

const NO_TODOS: readonly Todo[] = [];
const listsByInput = new WeakMap<object, readonly Todo[]>();
let lastList = NO_TODOS;

/** Drafts and cloned messages have no identity of their own, so a list that equals the last one is that list. */
const reuse = (todos: readonly Todo[]): readonly Todo[] =>
  todos.length ? (lastList = keepIfSame(lastList, todos)) : NO_TODOS;

const isToolPart = ({ type }: Part): boolean => type.startsWith('tool-') || type === 'dynamic-tool';

function acceptedList({ state, input, output, preliminary }: Part): readonly Todo[] | undefined {
  if (state !== 'output-available' || preliminary || !isGood({ output })) return undefined;
  const key: object = Object(input);
  const todos = !listsByInput.has(key) && readTodos(input);
  if (todos) listsByInput.set(key, reuse(todos));
  return listsByInput.get(key);
}

const readMessage: ReadMessage<ModelMessage> = ({ role, content }) => {
  const ofType = (type: string): Part[] =>
    typeof content === 'string' ? [] : content.filter((part) => part.type === type);
  if (role !== 'tool')
    return {
      calls: ofType('tool-call').map(({ toolCallId: id = '', toolName: name = '', input }) => ({ id, name, input })),
    };
  return {
    results: ofType('tool-result').map(({ toolCallId: id = '', output }) => ({
      id,
      failed: isFields(output) && /^(error-|execution-denied)/.test(String(output.type)),
      output,
    })),
  };
};

/** For `prepareStep`. A reminder is a user message after the tool message. */
export const withReminders = <Message extends ModelMessage>(
  messages: readonly Message[],
  tool?: Named,
): (Message | Reminder)[] =>
  addReminders<Message, Reminder>(messages, tool, readMessage, (message, content, next) =>
    next?.content === content ? [message] : [message, { role: 'user', content }],
  );
