// Anthropic Messages API.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoTool } from '../core/tool.ts';
import { cutLast, runCalls } from './shared/answer.ts';
import { blocksOf, followBlock, readBlocks, type Block, type BlockEvent, type BlockMessage } from './shared/blocks.ts';
import { Follower } from './shared/follower.ts';
import { acceptedCalls } from './shared/history.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';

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

type StopReason = Reply['stop_reason'];

/** No call of such a reply can be trusted. */
const VOIDS_ALL: StopReason[] = ['refusal', 'schema_enforcement_failed'];
/** These cut the last block only. An aborted stream has `null`. */
const CUTS_LAST: StopReason[] = [null, 'max_tokens', 'model_context_window_exceeded', 'server_timeout'];

/** An entry for `tools`. Without eager streaming, the API holds the whole list back until it is complete. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  name,
  description,
  input_schema: inputSchema,
  eager_input_streaming: true,
});

/** A handler for the raw stream events. The SDK mends broken JSON, so only these let a store refuse it. */
export function follow(feed: TodoFeed): (event: BlockEvent) => void {
  const follower = new Follower(feed);
  let lastBlock: number | undefined;

  function endReply(reason: string): void {
    if (VOIDS_ALL.includes(reason)) for (const streamed of follower.reply) follower.cut(streamed);
    if (CUTS_LAST.includes(reason)) follower.cut(follower.find(lastBlock));
    if (reason === 'pause_turn') follower.forgetReply();
    else follower.endReply();
  }

  return (event) => {
    const { type, index, content_block: block, delta } = event;
    followBlock(follower, event);
    if (block) lastBlock = index;
    // The API's own tools, such as web search, are work on the plan too.
    if (block?.type.endsWith('_tool_use')) feed.start();

    if (type === 'content_block_stop') {
      follower.close(follower.find(index));
    } else if (type === 'message_start') {
      follower.forgetReply();
    } else if (type === 'error') {
      follower.endTurn();
    } else if (delta?.stop_reason) {
      endReply(delta.stop_reason);
    }
  };
}

/** Runs the reply's calls to the store's tool, and returns their result blocks. */
export function answer(store: TodoStore, reply: Reply): ToolResult[] {
  const { calls = [] } = readBlocks(reply);
  const endsInCall = blocksOf(reply).at(-1)?.type === 'tool_use';
  const marked = VOIDS_ALL.includes(reply.stop_reason)
    ? calls.map((call) => ({ ...call, cut: true }))
    : cutLast(calls, endsInCall && CUTS_LAST.includes(reply.stop_reason));
  return runCalls(store, marked).map(({ id, ok, text }) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: text,
    ...(!ok && { is_error: true }),
  }));
}

/** The accepted calls of a history, for `restore`. */
export const toCalls = (history: readonly BlockMessage[]): TodoCall[] => acceptedCalls(history.map(readBlocks));

/** The messages for the next request. A reminder goes inside a result, as text after one can bring an empty reply. */
export const withReminders = <Message extends BlockMessage>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders(history, tool, readBlocks, (message, text, result) => {
    if (!result) return { ...message, content: endWith(message.content, text) };
    const remind = (block: Block): Block => ({ ...block, content: endWith(block.content, text) });
    return { ...message, content: blocksOf(message).map((block) => (block === result.part ? remind(block) : block)) };
  });
