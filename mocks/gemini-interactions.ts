import { GoogleGenAI } from '@google/genai';
import { mockServer } from './clients.ts';
import { interactionsFault } from './faults.ts';
import { FAILURE, split, type MockReply } from './reply.ts';

/** The events of the Interactions API, as the SDK's types describe them. */
export function* interactionEvents({ text, calls = [], cut, end, sizes }: MockReply): Generator<object> {
  yield { event_type: 'interaction.created', interaction: { id: 'int_0', status: 'in_progress' } };

  let index = 0;
  function* stream(step: object, deltas: object[]): Generator<object> {
    yield { event_type: 'step.start', index, step };
    for (const delta of deltas) yield { event_type: 'step.delta', index, delta };
    yield { event_type: 'step.stop', index: index++ };
  }
  // The server wants each thought back with its signature.
  yield* stream({ type: 'thought' }, [{ type: 'thought_signature', signature: 'c2ln' }]);
  if (text) {
    const deltas = split(text, sizes).map((piece) => ({ type: 'text', text: piece }));
    yield* stream({ type: 'model_output' }, deltas);
  }
  for (const { id, name, args } of calls) {
    const deltas = split(args, sizes).map((piece) => ({ type: 'arguments_delta', arguments: piece }));
    yield* stream({ type: 'function_call', id, name, arguments: {} }, deltas);
  }

  if (end === 'failed') return yield { event_type: 'error', error: { message: FAILURE } };
  const status = cut || end === 'refused' ? 'incomplete' : calls.length ? 'requires_action' : 'completed';
  yield { event_type: 'interaction.completed', interaction: { id: 'int_0', status } };
}

export function mockInteractions(replies: MockReply[]): { client: GoogleGenAI; requests: unknown[] } {
  const { options, requests } = mockServer(replies, interactionEvents, interactionsFault);
  const { apiKey, baseURL: baseUrl, fetch } = options;
  return { client: new GoogleGenAI({ apiKey, httpOptions: { baseUrl, fetch } }), requests };
}
