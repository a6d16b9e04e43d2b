import { split, type MockCall } from './reply.ts';

export interface AgentEvent {
  type: string;
  [field: string]: unknown;
}

export function* callEvents(
  { id: toolCallId, name: toolCallName, args }: MockCall,
  sizes?: number[],
): Generator<AgentEvent> {
  yield { type: 'TOOL_CALL_START', toolCallId, toolCallName };
  for (const delta of split(args, sizes)) yield { type: 'TOOL_CALL_ARGS', toolCallId, delta };
  yield { type: 'TOOL_CALL_END', toolCallId };
}

export const resultEvent = (toolCallId: string, content: string): AgentEvent => ({
  type: 'TOOL_CALL_RESULT',
  messageId: crypto.randomUUID(),
  toolCallId,
  content,
});

/** Nothing follows a `RUN_ERROR`. */
export function run(events: Iterable<AgentEvent>): AgentEvent[] {
  const ids = { threadId: 'thread', runId: 'run' };
  const all = [{ type: 'RUN_STARTED', ...ids }, ...events];
  return all.at(-1)?.type === 'RUN_ERROR' ? all : [...all, { type: 'RUN_FINISHED', ...ids }];
}
