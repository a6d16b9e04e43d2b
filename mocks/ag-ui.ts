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

export const run = (events: Iterable<AgentEvent>): AgentEvent[] => [
  { type: 'RUN_STARTED', threadId: 'thread', runId: 'run' },
  ...events,
  { type: 'RUN_FINISHED', threadId: 'thread', runId: 'run' },
];
