import { split, type MockReply } from './reply.ts';

export function* responsesEvents({
  calls = [],
  cut,
  sizes,
}: MockReply): Generator<{ type: string; [field: string]: unknown }> {
  const response = { id: 'resp_0', object: 'response', model: 'mock', status: 'in_progress', output: [] };
  yield { type: 'response.created', response };
  const output = calls.map(({ id, name, args }, at) => ({
    type: 'function_call',
    id: `fc_${at}`,
    call_id: id,
    name,
    arguments: args,
    status: cut && at === calls.length - 1 ? 'incomplete' : 'completed',
  }));
  for (const [output_index, item] of output.entries()) {
    yield { type: 'response.output_item.added', output_index, item: { ...item, arguments: '', status: 'in_progress' } };
    for (const delta of split(item.arguments, sizes)) {
      yield { type: 'response.function_call_arguments.delta', output_index, item_id: item.id, delta };
    }
    yield { type: 'response.output_item.done', output_index, item };
  }
  const status = cut ? 'incomplete' : 'completed';
  yield { type: `response.${status}`, response: { ...response, status, output } };
}
