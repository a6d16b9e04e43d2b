import { expect, it } from 'vitest';
import { mockChat } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { collectReply } from './collect-reply.ts';

const calls = [writeCall(tasks('>.'), 'a'), writeCall(tasks('x>'), 'b')];
const ignore = () => {};

async function collect(reply, quirks) {
  const chunks = await mockChat([reply], quirks).client.chat.completions.create({ stream: true });
  return (await collectReply(chunks, ignore, ignore)).message;
}

it.each([{}, { index: 'missing' }, { index: 'zero' }, { id: 'repeated' }, { nullArguments: true }])(
  'joins the calls of a server with the quirks %j',
  async (quirks) => {
    const { tool_calls } = await collect({ calls }, quirks);
    expect(tool_calls.map(({ id, function: { name, arguments: args } }) => ({ id, name, args }))).toEqual(calls);
  },
);

it('keeps all of the reasoning, and adds no field where there is none', async () => {
  const reasoning = 'This takes more than one step, so I will plan it.';
  expect((await collect({ reasoning, calls })).reasoning_content).toBe(reasoning);
  expect(await collect({ text: 'Done' })).toStrictEqual({ role: 'assistant', content: 'Done' });
});

it('joins a refusal, and passes over a last chunk with no choices', async () => {
  const chunks = [
    { choices: [{ delta: { refusal: 'I cannot ' } }] },
    { choices: [{ delta: { refusal: 'help.' }, finish_reason: 'stop' }] },
    { usage: { total_tokens: 1 } },
  ];
  expect((await collectReply(chunks, ignore, ignore)).message.refusal).toBe('I cannot help.');
});
