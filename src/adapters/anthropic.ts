// Anthropic Messages API.
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoCall } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { runCalls } from './shared/answer.ts';
import { blocksOf, followBlock, readBlocks, type BlockEvent, type BlockMessage } from './shared/blocks.ts';
import { createFollower } from './shared/follower.ts';
import { acceptedCalls, type Call } from './shared/history.ts';
import { addReminders, type Named } from './shared/reminders.ts';

interface Tool {
  name: string;
  description: string;
  input_schema: ObjectSchema;
  eager_input_streaming: true;
}

interface Reply extends BlockMessage {
  stop_reason?: string | null;
}

interface ToolResult {
  type: 'tool_result';
  tool_use_id: string;
  content: string;
  is_error?: true;
}

/** The SDK mends broken JSON into a shorter list, so only the raw stream can tell `answer` which calls to refuse. */
const streamedCalls = new WeakMap<TodoFeed, Call[]>();

/** A token limit cuts the last block only. An aborted stream has a `null` reason. */
function isCut(reason: string | null | undefined, isLastBlock: boolean): boolean {
  if (reason === 'refusal' || reason === 'schema_enforcement_failed') return true;
  return isLastBlock && (reason === null || reason === 'max_tokens' || reason === 'model_context_window_exceeded');
}

/** Without eager streaming, the API holds the whole list back until it is complete. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  name,
  description,
  input_schema: inputSchema,
  eager_input_streaming: true,
});

/** A handler for the raw stream events. */
export function follow(feed: TodoFeed): (event: BlockEvent) => void {
  const follower = createFollower(feed);
  let lastBlock: number | undefined;

  return (event) => {
    const call = followBlock(follower, event);
    if (call?.closed) streamedCalls.get(feed)?.push(call);
    if (event.content_block) lastBlock = event.index;
    // The API's own tools, such as web search, are work on the plan too.
    if (event.content_block?.type.endsWith('_tool_use')) feed.start();

    const reason = event.delta?.stop_reason;
    if (event.type === 'message_start') {
      streamedCalls.set(feed, []);
      follower.endReply(true);
    } else if (event.type === 'error') {
      follower.endReply(false);
    } else if (reason) {
      const calls = follower.calls();
      for (const each of calls) if (isCut(reason, each.key === lastBlock)) follower.reject(each);
      follower.endReply(calls.length > 0 || reason === 'pause_turn');
    }
  };
}

/** Runs the reply's calls to the store's tool, and returns their result blocks. */
export function answer(store: TodoStore, reply: Reply): ToolResult[] {
  const streamed = streamedCalls.get(store) ?? [];
  function isBroken({ id, name }: Call): boolean {
    const at = streamed.findIndex((call) => call.id === id && call.name === name);
    return at >= 0 && streamed.splice(at, 1)[0]!.input === undefined;
  }
  const endsInCall = blocksOf(reply).at(-1)?.type === 'tool_use';
  const { calls = [] } = readBlocks(reply);
  const last = endsInCall && calls.at(-1);
  const results = runCalls(store, calls, (call) => isBroken(call) || isCut(reply.stop_reason, call === last));
  return results.map(({ id, ok, text }) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: text,
    ...(!ok && { is_error: true }),
  }));
}

export const toCalls = (history: readonly BlockMessage[]): TodoCall[] => acceptedCalls(history, readBlocks);

/** A reminder is a text block straight after the tool results, since the API refuses text before them. */
export const withReminders = <Message extends BlockMessage>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders<Message>(history, tool, readBlocks, (message, text) => {
    const blocks = blocksOf(message);
    const at = blocks.findLastIndex(({ type }) => type === 'tool_result') + 1;
    return [
      blocks[at]?.text === text ? message : { ...message, content: blocks.toSpliced(at, 0, { type: 'text', text }) },
    ];
  });
