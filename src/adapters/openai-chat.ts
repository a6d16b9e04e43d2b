// OpenAI Chat Completions, and the servers that imitate it.
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import { parseJson } from '../core/json.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoCall } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { runCalls } from './shared/answer.ts';
import { createFollower, type Follower, type StreamedCall } from './shared/follower.ts';
import { readFunctionCalls, type FunctionCall } from './shared/function-calls.ts';
import { acceptedCalls, textOf, type ReadMessage } from './shared/history.ts';
import { addReminders, appendOnce, type Named } from './shared/reminders.ts';

interface Tool {
  type: 'function';
  function: { name: string; description: string; parameters: ObjectSchema };
}

interface ChatMessage {
  role: string;
  content?: unknown;
  tool_calls?: readonly FunctionCall[] | null;
  tool_call_id?: string;
}

interface CallDelta extends FunctionCall {
  index?: number | null;
}

interface Chunk {
  choices?: readonly {
    index?: number;
    delta?: { role?: string; tool_calls?: readonly CallDelta[] | null };
    finish_reason?: string | null;
  }[];
}

interface Reply {
  choices: readonly { message: ChatMessage; finish_reason?: string | null }[];
}

interface ToolResult {
  role: 'tool';
  tool_call_id: string;
  content: string;
}

const isCut = (reason: string | null | undefined): boolean => reason === 'length' || reason === 'content_filter';
const isWhole = ({ text }: StreamedCall): boolean => parseJson(text) !== undefined;

const readMessage: ReadMessage<ChatMessage> = ({ role, content, tool_calls, tool_call_id }) =>
  role === 'tool'
    ? { results: [{ id: tool_call_id ?? '', output: content }] }
    : { calls: readFunctionCalls(tool_calls) };

/** Not `strict`: some compatible servers refuse it, and with it the SDK throws on a cut call before we can answer. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  type: 'function',
  function: { name, description, parameters: inputSchema },
});

/** A handler for the stream's chunks. */
export function follow(feed: TodoFeed): (chunk: Chunk) => void {
  const follower = createFollower(feed);
  return ({ choices }) => {
    const { delta, finish_reason: reason } = choices?.find(({ index }) => !index) ?? {};
    for (const piece of delta?.tool_calls ?? []) followCall(follower, piece);
    if (!reason) return;
    const calls = follower.calls();
    for (const call of calls) {
      if (isCut(reason) && call === calls.at(-1)) follower.reject(call);
      else follower.close(call);
    }
    // Some servers say `stop` after a tool call, so the calls decide whether the run goes on.
    follower.endReply(calls.length > 0 || reason === 'tool_calls');
  };
}

/** Servers omit or repeat `index`, `id` and the name, so a piece continues a call only if nothing speaks against it. */
function followCall(follower: Follower, { index, id, function: { name, arguments: args } = {} }: CallDelta): void {
  const text = typeof args === 'object' && args ? JSON.stringify(args) : (args ?? '');
  const calls = follower.calls();
  let call = calls.findLast((each) => (index == null || each.key === index) && (!id || !each.id || each.id === id));
  if (name && (call?.name !== name || (/^\s*(\{|$)/.test(text) && isWhole(call)))) {
    // There is no event for the end of a call, so the start of the next stands in for it.
    for (const earlier of calls) if (!earlier.closed && isWhole(earlier)) follower.close(earlier);
    call = follower.open(index, id ?? '', name);
  }
  follower.append(call, text);
}

/** Runs the first choice's calls to the store's tool, and returns their tool messages. */
export function answer(store: TodoStore, { choices: [choice] }: Reply): ToolResult[] {
  const calls = readFunctionCalls(choice?.message.tool_calls);
  const results = runCalls(store, calls, (call) => call === calls.at(-1) && isCut(choice?.finish_reason));
  return results.map(({ id, text }) => ({
    role: 'tool',
    tool_call_id: id,
    content: text,
  }));
}

export const toCalls = (history: readonly ChatMessage[]): TodoCall[] => acceptedCalls(history, readMessage);

/** A reminder ends the last tool message of a step, since Mistral's servers refuse a user message after one. */
export const withReminders = <Message extends ChatMessage>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders<Message>(history, tool, readMessage, (message, text) => {
    const { content } = message;
    if (!Array.isArray(content)) return [{ ...message, content: appendOnce(textOf(content), text) }];
    return [textOf(content).endsWith(text) ? message : { ...message, content: [...content, { type: 'text', text }] }];
  });
