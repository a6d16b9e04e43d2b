// Claude Agent SDK: TodoWrite, and the Task tools that newer versions use in its place.
import { DEFAULT_NAME, isListTool } from '../core/dialects.ts';
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import { readTodos } from '../core/read.ts';
import type { TodoCall } from '../core/todo.ts';
import { followBlock, readBlocks, type BlockEvent } from './shared/blocks.ts';
import { applyTaskCall, isTaskTool, toList, toTasks, type Tasks } from './shared/claude-tasks.ts';
import { createFollower } from './shared/follower.ts';
import { readHistory, toTodoCall, type ReadMessage } from './shared/history.ts';
import { createResultWaiter } from './shared/results.ts';

interface AgentMessage {
  type: string;
  uuid?: string;
  message?: unknown;
  event?: BlockEvent;
  /** Set on a subagent's messages. */
  parent_tool_use_id?: string | null;
  tool_use_result?: unknown;
  aborted?: boolean;
  supersedes?: readonly string[];
  retracted_message_uuids?: readonly string[];
}

const withdrawnBy = (message: AgentMessage): readonly string[] =>
  message.supersedes ?? message.retracted_message_uuids ?? [];

const asWrite = (id: string, tasks: Tasks): TodoCall =>
  toTodoCall({ id, name: DEFAULT_NAME, input: { todos: toList(tasks) } });

const readMessage: ReadMessage<AgentMessage> = ({ message, parent_tool_use_id, tool_use_result, aborted }) => {
  if (parent_tool_use_id || aborted || !isFields(message) || !Array.isArray(message.content)) return {};
  const { calls, results } = readBlocks({ content: message.content });
  return { calls, results: results?.length === 1 ? [{ ...results[0]!, data: tool_use_result }] : results };
};

/** A handler for the SDK's messages. It goes on from whatever list the feed holds, so restore a session first. */
export function follow(feed: TodoFeed): (message: AgentMessage) => void {
  const follower = createFollower(feed, { carriesResults: true });
  const waiter = createResultWaiter(feed);
  const callIdsByMessage = new Map<string | undefined, string[]>();

  return (message) => {
    const { type, event } = message;
    if (message.parent_tool_use_id) return;
    for (const uuid of withdrawnBy(message)) {
      for (const id of callIdsByMessage.get(uuid) ?? []) feed.record({ id, state: 'rejected' });
      callIdsByMessage.delete(uuid);
    }
    if (type === 'conversation_reset') return feed.restore([]);
    if (type === 'result' || event?.type === 'message_start') return follower.endReply(type !== 'result');
    // Each finished block comes again as a message, so the stream is needed only for the rows on the way.
    if (event?.type === 'content_block_stop') return;
    if (event) return void followBlock(follower, event);

    const { calls = [], results = [] } = readMessage(message);
    callIdsByMessage.set(
      message.uuid,
      [...calls, ...results].map(({ id }) => id),
    );
    for (const call of calls) {
      feed.start();
      feed.record({ ...call, state: 'streaming' });
      waiter.expect(call);
    }
    for (const result of results) {
      const call = waiter.settle(result);
      if (!call || !isTaskTool(call.name)) continue;
      const tasks = toTasks(feed.getSnapshot().todos);
      if (applyTaskCall(tasks, call, result)) feed.record(asWrite(call.id, tasks));
    }
  };
}

/** Takes the messages of a stream, or those of `getSessionMessages`. The Task calls add up to one last write. */
export function toCalls(history: readonly AgentMessage[]): TodoCall[] {
  const withdrawn = new Set<string | undefined>(history.flatMap(withdrawnBy));
  const current = history
    .slice(history.findLastIndex(({ type }) => type === 'conversation_reset') + 1)
    .filter(({ uuid }) => !withdrawn.has(uuid));

  const calls: TodoCall[] = [];
  let tasks: Tasks = new Map();
  let lastTaskCall: string | undefined;
  for (const call of readHistory(current, readMessage).accepted) {
    if (isTaskTool(call.name)) {
      if (applyTaskCall(tasks, call, call.result)) lastTaskCall = call.id;
      continue;
    }
    const todos = isListTool(call.name) && readTodos(call.input);
    if (todos) [tasks, lastTaskCall] = [toTasks(todos), undefined];
    calls.push(toTodoCall(call));
  }
  return lastTaskCall === undefined ? calls : [...calls, asWrite(lastTaskCall, tasks)];
}
