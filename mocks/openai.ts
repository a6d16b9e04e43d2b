import { FAILURE, split, type MockReply } from './reply.ts';

interface ResponsesEvent {
  type: string;
  [field: string]: unknown;
}

export function* responsesEvents({
  text,
  reasoning,
  calls = [],
  cut,
  end,
  sizes,
}: MockReply): Generator<ResponsesEvent> {
  const response = { id: 'resp_0', object: 'response', model: 'mock', status: 'in_progress', output: [] };
  yield { type: 'response.created', response };

  const output: object[] = [];
  function* stream(item: object, opening: object, deltas: ResponsesEvent[] = []): Generator<ResponsesEvent> {
    const output_index = output.push(item) - 1;
    yield { type: 'response.output_item.added', output_index, item: { ...item, ...opening, status: 'in_progress' } };
    for (const delta of deltas) yield { ...delta, output_index };
    yield { type: 'response.output_item.done', output_index, item };
  }
  if (reasoning)
    yield* stream({ type: 'reasoning', id: 'rs_0', summary: [{ type: 'summary_text', text: reasoning }] }, {});
  if (text) {
    const content = [{ type: 'output_text', text, annotations: [] }];
    yield* stream({ type: 'message', id: 'msg_0', role: 'assistant', status: 'completed', content }, { content: [] });
  }
  const isIncomplete = cut || end === 'refused';
  for (const [at, { id, name, args }] of calls.entries()) {
    const status = isIncomplete && at === calls.length - 1 ? 'incomplete' : 'completed';
    const item = { type: 'function_call', id: `fc_${at}`, call_id: id, name, arguments: args, status };
    const deltas = split(args, sizes).map((delta) => ({
      type: 'response.function_call_arguments.delta',
      item_id: item.id,
      delta,
    }));
    yield* stream(item, { arguments: '' }, deltas);
  }

  const last = (status: string, details?: object): ResponsesEvent => ({
    type: `response.${status}`,
    response: { ...response, status, output, ...details },
  });
  if (end === 'failed') yield last('failed', { error: { code: 'server_error', message: FAILURE } });
  else if (!isIncomplete) yield last('completed');
  else yield last('incomplete', { incomplete_details: { reason: cut ? 'max_output_tokens' : 'content_filter' } });
}
