// OpenAI Agents SDK.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import type { TodoTool } from '../core/tool.ts';
import { firstChoice, followPiece, type Chunk } from './shared/chat-chunks.ts';
import { Follower } from './shared/follower.ts';
import { acceptedAndWaitingCalls, authorOf, type ReadMessage } from './shared/history.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';
import { followItem, type ResponseEvent } from './shared/response-items.ts';
import { hearResult, textOf } from './shared/results.ts';

interface ToolOptions {
  name: string;
  description: string;
  parameters: ObjectSchema;
  execute: (input: unknown, context?: unknown, details?: { toolCall?: { callId: string } }) => string;
}

interface Item {
  type?: string;
  role?: string;
  content?: unknown;
  callId?: string | null;
  name?: string;
  arguments?: unknown;
  output?: unknown;
  status?: string;
}

interface RunEvent {
  type: string;
  data?: { type: string; event?: unknown; response?: { output: readonly Item[] } };
  item?: { type: string; rawItem?: Item };
}

/** The SDK flags few failures, and writes these as the result of a call that it could not or would not run. */
const NOT_RUN = /^(An error occurred while|Tool execution was not approved|Tool '.*' timed out|aborted$)/;

const readItem: ReadMessage<Item> = ({ type, role, callId, name = '', arguments: input, output, status }) => {
  const id = callId ?? '';
  if (type === 'function_call') return { calls: [{ id, name, input }] };
  if (type !== 'function_call_result') return { author: authorOf(role) };
  return { results: [{ id, failed: status === 'incomplete' || NOT_RUN.test(textOf(output)), output }] };
};

/** The options for the SDK's `tool()`, which runs it. */
export const toTool = ({ name, description, inputSchema, execute }: TodoTool): ToolOptions => ({
  name,
  description,
  parameters: inputSchema,
  execute: (input, _context, details) => execute(input, details?.toolCall?.callId).text,
});

/** A handler for a streamed run's events. Rows stream in from OpenAI's two APIs, and come whole from other models. */
export function follow(feed: TodoFeed): (event: RunEvent) => void {
  const follower = new Follower(feed, { carriesResults: true, lags: true });
  return ({ data, item }) => {
    if (data?.type === 'response_started') follower.forgetReply();
    if (data?.type === 'model' && isFields(data.event)) {
      const raw: unknown = data.event;
      followItem(feed, follower, raw as ResponseEvent);
      for (const piece of firstChoice(raw as Chunk).delta?.tool_calls ?? []) followPiece(feed, follower, piece);
    }
    // Every call that the SDK has to run has a `callId`.
    if (data?.type === 'response_done' && !data.response?.output.some(({ callId }) => callId)) follower.endTurn();

    // A call that needs approval is reported a second time.
    if (!item?.rawItem || item.type === 'tool_approval_item') return;
    const { calls = [], results = [] } = readItem(item.rawItem);
    for (const call of calls) follower.confirm(call);
    for (const result of results) hearResult(feed, result);
  };
}

/** The accepted calls of a history, and those that wait for a result, for `restore`. */
export const toCalls = (history: readonly Item[]): TodoCall[] => acceptedAndWaitingCalls(history.map(readItem));

/** The items for `callModelInputFilter`. A reminder ends a result, which suits every provider. */
export const withReminders = <Message extends Item>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders(history, tool, readItem, (item, text, result) =>
    result
      ? { ...item, output: endOutputWith(item.output, text) }
      : { ...item, content: endWith(item.content, text, 'input_text') },
  );

function endOutputWith(output: unknown, text: string): unknown {
  if (!isFields(output)) return endWith(output, text, 'input_text');
  if (output.type === 'text') return { ...output, text: endWith(output.text, text) };
  // A lone image or file has no place for text, and goes without the reminder.
  return output;
}
