// Gemini's generateContent.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { Fields } from '../core/json.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoTool } from '../core/tool.ts';
import { cutLast, runCalls } from './shared/answer.ts';
import { Follower } from './shared/follower.ts';
import { acceptedCalls, authorOf, type ReadMessage } from './shared/history.ts';
import { finishedRowsOfObject, setAtPath, type PartialArg } from './shared/partial.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';

interface FunctionDeclaration {
  name: string;
  description: string;
  parametersJsonSchema: ObjectSchema;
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

const readContent: ReadMessage<Content> = ({ role = 'user', parts = [] }) => {
  const results = parts.flatMap((part) => {
    if (!part.functionResponse) return [];
    const { id = '', name, response } = part.functionResponse;
    return { id, name, failed: response?.error, output: response, part };
  });
  if (results.length) return { results };
  const calls = parts.flatMap((part) => part.functionCall ?? []);
  return { author: authorOf(role), calls: calls.map(({ id = '', name = '', args }) => ({ id, name, input: args })) };
};

/** An entry for `functionDeclarations`. */
export const toTool = ({ name, description, inputSchema }: TodoTool): FunctionDeclaration => ({
  name,
  description,
  parametersJsonSchema: inputSchema,
});

/** A handler for the stream's chunks. */
export function follow(feed: TodoFeed): (chunk: Reply) => void {
  const follower = new Follower(feed);
  /** The arguments of the call under way. */
  let input: Fields = {};

  /** A call comes whole, except on Vertex AI, which can stream it as values at JSON paths. */
  function followCall({ id = '', name, args, partialArgs = [], willContinue }: FunctionCall, isCutOff: boolean): void {
    if (name) input = args ?? (Object.create(null) as Fields);
    const streamed = name ? follower.open(name, id, name) : follower.reply.at(-1);
    for (const piece of partialArgs) {
      setAtPath(input, piece);
      follower.append(streamed, `${piece.jsonPath}${piece.stringValue}`, () => finishedRowsOfObject(input));
    }
    if (isCutOff) follower.cut(streamed);
    else if (!willContinue) follower.close(streamed, input);
  }

  return ({ candidates, promptFeedback }) => {
    const { content, finishReason = promptFeedback?.blockReason } = candidates?.[0] ?? {};
    const calls = content?.parts?.flatMap((part) => part.functionCall ?? []) ?? [];
    for (const call of calls) followCall(call, isCut(finishReason) && call === calls.at(-1));
    if (!finishReason) return;
    for (const streamed of follower.reply) if (!streamed.closed) follower.cut(streamed);
    follower.endReply();
  };
}

/** Runs the calls to the store's tool in a reply or a chunk, and returns their response parts. */
export function answer(store: TodoStore, { candidates }: Reply): ToolResult[] {
  const { content = {}, finishReason } = candidates?.[0] ?? {};
  const { calls = [] } = readContent(content);
  return runCalls(store, cutLast(calls, isCut(finishReason))).map(({ id, name, ok, text }) => ({
    functionResponse: { ...(id && { id }), name, response: ok ? { output: text } : { error: text } },
  }));
}

/** The accepted calls of a history, for `restore`. */
export const toCalls = (history: readonly Content[]): TodoCall[] => acceptedCalls(history.map(readContent));

/** The contents for the next request. A reminder ends a function response, as Google advises. */
export const withReminders = <Message extends Content>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders(history, tool, readContent, (message, text, result) => {
    const { parts = [] } = message;
    if (result) return { ...message, parts: parts.map((part) => (part === result.part ? remind(part, text) : part)) };
    return parts.at(-1)?.text === text ? message : { ...message, parts: [...parts, { text }] };
  });

function remind(part: Part, text: string): Part {
  const old = part.functionResponse?.response;
  const added = typeof old?.output === 'string' ? { output: endWith(old.output, text) } : { reminder: text };
  return { ...part, functionResponse: { ...part.functionResponse, response: { ...old, ...added } } };
}
