// AG-UI, which CopilotKit speaks.
import type { Book } from '../core/book.ts';
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import { Ledger } from '../core/ledger.ts';
import { enter } from '../core/record.ts';
import { keepIfSame } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { carryOver, Follower, type StreamedCall } from './shared/follower.ts';
import { readFunctionCalls, type FunctionCall } from './shared/function-calls.ts';
import { acceptedAndWaitingCalls, type ReadMessage } from './shared/history.ts';
import { hearResult } from './shared/results.ts';

interface Tool {
  name: string;
  description: string;
  parameters: ObjectSchema;
}

interface Message {
  role: string;
  content?: unknown;
  toolCalls?: readonly FunctionCall[];
  toolCallId?: string;
  error?: string;
  subagentRunId?: string | null;
}

interface AgentEvent {
  type: string;
  toolCallId?: string;
  toolCallName?: string;
  delta?: unknown;
  content?: unknown;
  messages?: readonly Message[];
  snapshot?: unknown;
  subagentRunId?: string | null;
}

const readMessage: ReadMessage<Message> = ({ role, content, toolCalls, toolCallId: id = '', error, subagentRunId }) => {
  if (subagentRunId) return {};
  return role === 'tool'
    ? { results: [{ id, failed: error, output: content }] }
    : { calls: readFunctionCalls(toolCalls) };
};

/** An entry for the run's `tools`. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  name,
  description,
  parameters: inputSchema,
});

/** A handler for the events. It reads tool calls, and `todos` from a snapshot of the agent's state. */
export function follow(feed: TodoFeed): (event: AgentEvent) => void {
  const follower = new Follower(feed, { carriesResults: true });
  /** The call that a chunk with no id continues. Chunks have no end event. */
  let chunked: { id: string; call?: StreamedCall } | undefined;

  const open = ({ toolCallId: id = '', toolCallName = '', subagentRunId }: AgentEvent): StreamedCall | undefined =>
    subagentRunId ? undefined : follower.open(id, id, toolCallName);

  return (event) => {
    const { type, toolCallId: id = '', messages = [], snapshot } = event;
    const delta = typeof event.delta === 'string' ? event.delta : '';
    if (type === 'TOOL_CALL_CHUNK') {
      if (id && id !== chunked?.id) chunked = { id, call: event.toolCallName ? open(event) : follower.find(id) };
      return follower.append(chunked?.call, delta);
    }
    if (event.subagentRunId) return;
    switch (type) {
      case 'TOOL_CALL_START':
        return void open(event);
      case 'TOOL_CALL_ARGS':
        return follower.append(follower.find(id), delta);
      case 'TOOL_CALL_END':
        return follower.close(follower.find(id));
      case 'TOOL_CALL_RESULT':
        if (chunked?.id === id) chunked = undefined;
        return hearResult(feed, { id, output: event.content });
      case 'STATE_SNAPSHOT':
        return isFields(snapshot) ? feed.set({ todos: snapshot.todos }) : undefined;
      case 'MESSAGES_SNAPSHOT':
        return replaceCalls(feed.book(), toCalls(messages));
      case 'RUN_STARTED':
        chunked = undefined;
        return follower.forgetReply();
      case 'RUN_FINISHED':
      case 'RUN_ERROR':
        chunked = undefined;
        return follower.endTurn();
    }
  };
}

/** The backend's messages replace the calls, though they can lag behind the stream and behind the store's tool. */
function replaceCalls(book: Book | undefined, calls: TodoCall[]): void {
  // The agent's state outlasts a summary of its messages, so a list from there stands.
  if (!book || book.ledger.source) return;
  const old = book.ledger;
  const all = [...calls, ...missingWrite(book, calls)];
  book.ledger = new Ledger(old.planAfter(0).todos);
  for (const call of all) enter(book, call);
  for (const [entry, rows] of old.drafts) {
    const isAnswered = entry.state === 'waiting' && book.ledger.latestById.get(entry.id)?.change;
    if (!isAnswered) carryOver(book.ledger, entry, rows);
  }
  book.publish();
}

/** The call with which the store's tool wrote the list, unless the messages have gone past it. */
function missingWrite({ ledger, rules }: Book, calls: TodoCall[]): TodoCall[] {
  const write = rules.toolLog?.lastWrite;
  if (!write || keepIfSame(ledger.todos, write.todos) !== ledger.todos) return [];
  const at = calls.findLastIndex(({ id }) => id === write.id);
  const later = at < 0 ? [] : calls.slice(at + 1);
  const isOvertaken = later.some(({ name, state }) => state === 'complete' && name === rules.name);
  return isOvertaken ? [] : [{ id: write.id, state: 'complete', input: write.todos }];
}

/** The accepted calls of the agent's messages, and those that wait for a result, for `restore`. */
export const toCalls = (messages: readonly Message[]): TodoCall[] => acceptedAndWaitingCalls(messages.map(readMessage));
