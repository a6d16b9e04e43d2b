// Claude Agent SDK: TodoWrite, and the Task tools that newer versions use in its place.
import type { Book } from '../core/book.ts';
import type { Settle, TodoCall } from '../core/call.ts';
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import { enter, restore } from '../core/record.ts';
import { followBlock, readBlocks, type BlockEvent } from './shared/blocks.ts';
import { isTaskTool, readPatch } from './shared/claude-tasks.ts';
import { Follower } from './shared/follower.ts';
import { acceptedAndWaitingCalls, type ReadMessage } from './shared/history.ts';
import { hearResult, settleByResult, toTodoCall } from './shared/results.ts';

interface AgentMessage {
  type: string;
  uuid?: string;
  message?: unknown;
  event?: BlockEvent;
  /** Set on a subagent's messages. */
  parent_tool_use_id?: string | null;
  tool_use_result?: unknown;
  aborted?: boolean;
  isCompactSummary?: boolean;
  supersedes?: readonly string[];
  retracted_message_uuids?: readonly string[];
}

const withdrawnBy = (message: AgentMessage): readonly string[] =>
  message.supersedes ?? message.retracted_message_uuids ?? [];

const isReset = ({ type, parent_tool_use_id }: AgentMessage): boolean =>
  type === 'conversation_reset' && !parent_tool_use_id;

const readMessage: ReadMessage<AgentMessage> = ({ uuid, message, parent_tool_use_id, tool_use_result, aborted }) => {
  if (aborted || !isFields(message) || !Array.isArray(message.content)) return {};
  const { calls = [], results = [] } = readBlocks({ content: message.content });
  // A subagent shares the Task list, but its TodoWrite is its own.
  const counted = parent_tool_use_id ? calls.filter(({ name }) => isTaskTool(name)) : calls;
  const messageIds = uuid ? [uuid] : [];
  const data = results.length === 1 ? tool_use_result : undefined;
  return {
    calls: counted.map((call) => ({ ...call, messageIds })),
    results: results.map((result) => ({ ...result, data, messageIds })),
  };
};

const settle: Settle = (call, result) => {
  if (!isTaskTool(call.name)) return settleByResult(call, result);
  const patch = readPatch(call, result);
  return { ...toTodoCall(call, patch ? 'complete' : 'rejected', result), patch };
};

/** The agent has taken a message back, with the calls or results in it. */
function withdraw(book: Book, uuid: string): void {
  const held = book.ledger.entries.filter(({ messageIds }) => messageIds?.includes(uuid));
  for (const entry of held) book.ledger.settle(entry, 'withdrawn');
  book.publish();
}

/** A handler for the SDK's messages. It goes on from whatever the feed holds, so restore a session first. */
export function follow(feed: TodoFeed): (message: AgentMessage) => void {
  const follower = new Follower(feed, { carriesResults: true, lags: true });

  return (message) => {
    const book = feed.book();
    if (!book) return;
    for (const uuid of withdrawnBy(message)) withdraw(book, uuid);

    const { type, event } = message;
    const { calls = [], results = [] } = readMessage(message);
    // A subagent may work on after the turn has ended.
    const background = !!message.parent_tool_use_id;
    for (const call of calls) {
      if (background) enter(book, toTodoCall(call, 'waiting'));
      else follower.confirm(call);
    }
    for (const result of results) hearResult(feed, result, { settle, background });
    if (background) return;

    if (isReset(message)) restore(book, []);
    else if (type === 'result') follower.endTurn();
    else if (event?.type === 'message_start') follower.forgetReply();
    // Each finished block comes again as a message, so the stream is needed only for the rows on the way.
    else if (event) followBlock(follower, event);
  };
}

/** The accepted and waiting calls, for `restore`. It takes a stream's messages, or those of `getSessionMessages`. */
export function toCalls(history: readonly AgentMessage[]): TodoCall[] {
  const withdrawn = new Set<string | undefined>(history.flatMap(withdrawnBy));
  const resetAt = history.findLastIndex(isReset);
  const standing = history.slice(resetAt + 1).filter(({ uuid }) => !withdrawn.has(uuid));
  const calls = acceptedAndWaitingCalls(standing.map(readMessage), settle);

  // A reset also clears the list that `from` gives.
  if (resetAt >= 0) return [{ id: history[resetAt]?.uuid ?? '', state: 'complete', input: { todos: [] } }, ...calls];
  const first = standing.find(({ message }) => message);
  return first?.isCompactSummary ? [{ id: first.uuid ?? '', state: 'summarized' }, ...calls] : calls;
}
