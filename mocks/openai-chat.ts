import { FAILURE, split, type MockReply } from './reply.ts';

/** The ways in which compatible servers differ from OpenAI. */
export interface Quirks {
  index?: 'missing' | 'zero';
  id?: 'missing' | 'repeated';
  saysStop?: boolean;
  /** The first piece of a call has `arguments: null`. */
  nullArguments?: boolean;
}

export function* chatChunks(reply: MockReply, quirks: Quirks = {}): Generator<object> {
  const { text = '', reasoning = '', calls = [], cut, end, sizes } = reply;
  const chunk = (delta: object, finish_reason: string | null = null): object => ({
    id: 'chatcmpl-0',
    object: 'chat.completion.chunk',
    model: 'mock',
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield chunk({ role: 'assistant' });
  for (const reasoning_content of split(reasoning, sizes)) yield chunk({ reasoning_content });
  for (const content of split(text, sizes)) yield chunk({ content });
  for (const [at, call] of calls.entries()) {
    const index = quirks.index && { missing: undefined, zero: 0 }[quirks.index];
    const place = { index: quirks.index ? index : at, id: quirks.id === 'repeated' ? call.id : undefined };
    const id = quirks.id === 'missing' ? undefined : call.id;
    const opening = { name: call.name, arguments: quirks.nullArguments ? null : '' };
    yield chunk({ tool_calls: [{ ...place, id, type: 'function', function: opening }] });
    for (const piece of split(call.args, sizes))
      yield chunk({ tool_calls: [{ ...place, function: { arguments: piece } }] });
  }
  let reason = calls.length && !quirks.saysStop ? 'tool_calls' : 'stop';
  if (cut) reason = 'length';
  if (end === 'refused') reason = 'content_filter';
  yield end === 'failed' ? { error: { message: FAILURE } } : chunk({}, reason);
}
