import { split, type MockReply } from './reply.ts';

/** The ways in which compatible servers differ from OpenAI. */
export interface Quirks {
  index?: 'missing' | 'zero';
  id?: 'missing' | 'repeated';
  saysStop?: boolean;
}

export function* chatChunks({ text = '', calls = [], cut, sizes }: MockReply, quirks: Quirks = {}): Generator<object> {
  const chunk = (delta: object, finish_reason: string | null = null): object => ({
    id: 'chatcmpl-0',
    object: 'chat.completion.chunk',
    model: 'mock',
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield chunk({ role: 'assistant' });
  for (const content of split(text, sizes)) yield chunk({ content });
  for (const [at, call] of calls.entries()) {
    const index = quirks.index && { missing: undefined, zero: 0 }[quirks.index];
    const place = { index: quirks.index ? index : at, id: quirks.id === 'repeated' ? call.id : undefined };
    const id = quirks.id === 'missing' ? undefined : call.id;
    yield chunk({ tool_calls: [{ ...place, id, type: 'function', function: { name: call.name, arguments: '' } }] });
    for (const piece of split(call.args, sizes))
      yield chunk({ tool_calls: [{ ...place, function: { arguments: piece } }] });
  }
  yield chunk({}, cut ? 'length' : calls.length && !quirks.saysStop ? 'tool_calls' : 'stop');
}
