// Gemini's generateContent.
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { Fields } from '../core/json.ts';
import { MAX_TASKS } from '../core/limits.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoCall } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { runCalls } from './shared/answer.ts';
import { createFollower, type Follower } from './shared/follower.ts';
import { acceptedCalls, type ReadMessage } from './shared/history.ts';
import { finishedRowsOfObject } from './shared/partial.ts';
import { addReminders, appendOnce, type Named } from './shared/reminders.ts';

interface FunctionDeclaration {
  name: string;
  description: string;
  parametersJsonSchema: ObjectSchema;
}

interface PartialArg {
  jsonPath?: string;
  stringValue?: string;
  numberValue?: number;
  boolValue?: boolean;
}

interface FunctionCall {
  id?: string;
  name?: string;
  args?: Fields;
  partialArgs?: readonly PartialArg[];
  willContinue?: boolean;
}

interface Part {
  text?: string;
  functionCall?: FunctionCall;
  functionResponse?: { id?: string; name?: string; response?: Fields };
}

interface Content {
  role?: string;
  parts?: readonly Part[];
}

interface Reply {
  candidates?: readonly { content?: Content; finishReason?: string }[];
  promptFeedback?: { blockReason?: string };
}

interface ToolResult {
  functionResponse: { id?: string; name: string; response: { output: string } | { error: string } };
}

/** `STOP` is the reason even when the reply has calls. */
const isCut = (reason: string | undefined): boolean => !!reason && reason !== 'STOP';

const readContent: ReadMessage<Content> = ({ parts = [] }) => {
  const results = parts
    .flatMap((part) => part.functionResponse ?? [])
    .map(({ id = '', name, response }) => ({ id, name, failed: response?.error, output: response }));
  if (results.length) return { results };
  return {
    calls: parts
      .flatMap((part) => part.functionCall ?? [])
      .map(({ id = '', name = '', args }) => ({ id, name, input: args })),
  };
};

/** An entry for `functionDeclarations`. */
export const toTool = ({ name, description, inputSchema }: TodoTool): FunctionDeclaration => ({
  name,
  description,
  parametersJsonSchema: inputSchema,
});

/** A handler for the stream's chunks. */
export function follow(feed: TodoFeed): (chunk: Reply) => void {
  const follower = createFollower(feed);
  return ({ candidates, promptFeedback }) => {
    const { content, finishReason = promptFeedback?.blockReason } = candidates?.[0] ?? {};
    const calls = content?.parts?.flatMap((part) => part.functionCall ?? []) ?? [];
    for (const call of calls) followCall(follower, call, isCut(finishReason) && call === calls.at(-1));
    if (!finishReason) return;
    for (const call of follower.calls()) if (!call.closed) follower.reject(call);
    follower.endReply(follower.calls().length > 0);
  };
}

/** A call comes whole, except on Vertex AI, which can stream it as values at JSON paths. */
function followCall(
  follower: Follower,
  { id = '', name, args, partialArgs = [], willContinue }: FunctionCall,
  cut: boolean,
): void {
  const call = name ? follower.open(name, id, name) : follower.calls().at(-1);
  if (!call) return;
  const input = (call.input ??= args ?? Object.create(null)) as Fields;
  for (const piece of partialArgs) {
    setAtPath(input, piece);
    follower.append(call, `${piece.jsonPath}${piece.stringValue}`, () => finishedRowsOfObject(input));
  }
  if (!willContinue && !cut) follower.close(call, input);
}

/** Strings come in pieces. Paths are the model's, so they may reach only objects that are made here. */
function setAtPath(root: Fields, { jsonPath = '', stringValue, numberValue, boolValue }: PartialArg): void {
  const keys = jsonPath.match(/\w+/g) ?? [];
  let parent = root;
  for (const [depth, key] of keys.entries()) {
    if (typeof parent !== 'object' || !parent || key in Array.prototype || Number(key) > MAX_TASKS + 1) return;
    const [old, next] = [parent[key], keys[depth + 1]];
    if (next) parent = (parent[key] ??= /^\d/.test(next) ? [] : Object.create(null)) as Fields;
    else parent[key] = numberValue ?? boolValue ?? `${typeof old === 'string' ? old : ''}${stringValue ?? ''}`;
  }
}

/** Runs the calls to the store's tool in a reply or a chunk, and returns their response parts. */
export function answer(store: TodoStore, { candidates }: Reply): ToolResult[] {
  const { content = {}, finishReason } = candidates?.[0] ?? {};
  const { calls = [] } = readContent(content);
  const results = runCalls(store, calls, (call) => call === calls.at(-1) && isCut(finishReason));
  return results.map(({ id, name, ok, text }) => ({
    functionResponse: { ...(id && { id }), name, response: ok ? { output: text } : { error: text } },
  }));
}

export const toCalls = (history: readonly Content[]): TodoCall[] => acceptedCalls(history, readContent);

/** A reminder ends the step's last function response, as Google advises. Signed model parts are left untouched. */
export const withReminders = <Message extends Content>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders<Message>(history, tool, readContent, (message, text) => {
    const parts = message.parts!;
    const at = parts.findLastIndex((part) => part.functionResponse);
    const { functionResponse } = parts[at]!;
    const old = functionResponse?.response;
    const response =
      typeof old?.output === 'string' ? { ...old, output: appendOnce(old.output, text) } : { ...old, reminder: text };
    return [
      { ...message, parts: parts.with(at, { ...parts[at], functionResponse: { ...functionResponse, response } }) },
    ];
  });
