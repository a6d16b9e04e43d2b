// OpenAI Chat Completions, and the servers that imitate it.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoTool } from '../core/tool.ts';
import { cutLast, runCalls } from './shared/answer.ts';
import { firstChoice, followPiece, type Chunk } from './shared/chat-chunks.ts';
import { Follower } from './shared/follower.ts';
import { readFunctionCalls, type FunctionCall } from './shared/function-calls.ts';
import { acceptedCalls, authorOf, type ReadMessage } from './shared/history.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';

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

interface Reply {
  choices: readonly { message: ChatMessage; finish_reason?: string | null }[];
}

interface ToolResult {
  role: 'tool';
  tool_call_id: string;
  content: string;
}

const isCut = (reason: string | null | undefined): boolean => reason === 'length' || reason === 'content_filter';

const readMessage: ReadMessage<ChatMessage> = ({ role, content, tool_calls, tool_call_id }) =>
  role === 'tool'
    ? { results: [{ id: tool_call_id ?? '', output: content }] }
    : { author: authorOf(role), calls: readFunctionCalls(tool_calls) };

/** An entry for `tools`. Not `strict`: some compatible servers refuse that, and with it the SDK throws on a cut call. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  type: 'function',
  function: { name, description, parameters: inputSchema },
});

/** A handler for the stream's chunks. */
export function follow(feed: TodoFeed): (chunk: Chunk) => void {
  const follower = new Follower(feed);
  return (chunk) => {
    const { delta, finish_reason: reason } = firstChoice(chunk);
    for (const piece of delta?.tool_calls ?? []) followPiece(feed, follower, piece);
    if (!reason) return;
    if (isCut(reason)) follower.cut(follower.reply.at(-1));
    for (const streamed of follower.reply) follower.close(streamed);
    // Some servers say `stop` after a tool call, so only this reason can be taken at its word.
    if (reason === 'tool_calls') follower.forgetReply();
    else follower.endReply();
  };
}

/** Runs the first choice's calls to the store's tool, and returns their tool messages. */
export function answer(store: TodoStore, { choices: [choice] }: Reply): ToolResult[] {
  const calls = cutLast(readFunctionCalls(choice?.message.tool_calls), isCut(choice?.finish_reason));
  return runCalls(store, calls).map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text }));
}

/** The accepted calls of a history, for `restore`. */
export const toCalls = (history: readonly ChatMessage[]): TodoCall[] => acceptedCalls(history.map(readMessage));

/** The messages for the next request. A reminder ends a message, as Mistral refuses a user's straight after a tool's. */
export const withReminders = <Message extends ChatMessage>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders(history, tool, readMessage, (message, text) => ({
    ...message,
    content: endWith(message.content, text),
  }));
