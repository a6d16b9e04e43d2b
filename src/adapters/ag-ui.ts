// AG-UI, which CopilotKit speaks.
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoCall } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { createFollower, type StreamedCall } from './shared/follower.ts';
import { readFunctionCalls, type FunctionCall } from './shared/function-calls.ts';
import { acceptedCalls, type ReadMessage } from './shared/history.ts';
import { createResultWaiter } from './shared/results.ts';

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
  subagentRunId?: string | null;
}

const readMessage: ReadMessage<Message> = ({ role, content, toolCalls, toolCallId: id = '', error, subagentRunId }) => {
  if (subagentRunId) return {};
  return role === 'tool'
    ? { results: [{ id, failed: error, output: content }] }
    : { calls: readFunctionCalls(toolCalls) };
};

export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  name,
  description,
  parameters: inputSchema,
});

/** A handler for the events. Keep one for each agent, since a call's result can come in a later run. */
export function follow(feed: TodoFeed): (event: AgentEvent) => void {
  const follower = createFollower(feed, { carriesResults: true });
  const waiter = createResultWaiter(feed);
  /** The call that a chunk with no id continues. Chunks have no end event. */
  let chunked: { id: string; call?: StreamedCall } | undefined;

  function open({ toolCallId: id = '', toolCallName = '', subagentRunId }: AgentEvent): StreamedCall | undefined {
    if (subagentRunId) return undefined;
    const call = follower.open(id, id, toolCallName);
    waiter.expect({
      id,
      name: toolCallName,
      get input() {
        return call.text;
      },
    });
    return call;
  }

  return (event) => {
    const { type, toolCallId: id, messages = [] } = event;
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
        return void waiter.settle({ id: id ?? '', output: event.content });
      case 'MESSAGES_SNAPSHOT':
        // The last calls may still be waiting for their results.
        for (const call of messages.slice(-1).flatMap((last) => readMessage(last).calls ?? []))
          if (!follower.find(call.id)) waiter.expect(call);
        return feed.restore(toCalls(messages), { idle: feed.getSnapshot().idle });
      case 'RUN_FINISHED':
      case 'RUN_ERROR':
        chunked = undefined;
        return follower.endReply(false);
    }
  };
}

export const toCalls = (messages: readonly Message[]): TodoCall[] => acceptedCalls(messages, readMessage);
