import { FAILURE, split, type MockReply } from './reply.ts';

export interface AnthropicEvent {
  type: string;
  [field: string]: unknown;
}

export function* anthropicEvents({ text, calls = [], cut, end, sizes }: MockReply): Generator<AnthropicEvent> {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = {
    id: 'msg_0',
    type: 'message',
    role: 'assistant',
    model: 'mock',
    content: [],
    stop_reason: null,
    usage,
  };
  yield { type: 'message_start', message };

  let index = 0;
  function* block(content_block: object, deltas: object[]): Generator<AnthropicEvent> {
    yield { type: 'content_block_start', index, content_block };
    for (const delta of deltas) yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index: index++ };
  }
  if (text) {
    const deltas = split(text, sizes).map((piece) => ({ type: 'text_delta', text: piece }));
    yield* block({ type: 'text', text: '' }, deltas);
  }
  for (const { id, name, args } of calls) {
    const deltas = split(args, sizes).map((partial_json) => ({ type: 'input_json_delta', partial_json }));
    yield* block({ type: 'tool_use', id, name, input: {} }, deltas);
  }

  if (end === 'failed') {
    yield { type: 'error', error: { type: 'overloaded_error', message: FAILURE } };
    return;
  }
  let stop_reason = calls.length ? 'tool_use' : 'end_turn';
  if (cut) stop_reason = 'max_tokens';
  if (end) stop_reason = end === 'paused' ? 'pause_turn' : 'refusal';
  yield { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage };
  yield { type: 'message_stop' };
}
