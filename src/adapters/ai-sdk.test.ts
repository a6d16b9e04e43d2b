import { readUIMessageStream, stepCountIs, streamText } from 'ai';
import { expect, it } from 'vitest';
import { mockLanguageModel } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { todosFromMessages, toTool } from './ai-sdk.ts';

/** Each state of the assistant's message, as `useChat` would hold it. */
async function statesOf(...replies) {
  const { client: model } = mockLanguageModel([...replies, { text: 'That is all I have to say for now.' }]);
  const result = streamText({ model, prompt: 'Go', tools: { TodoWrite: toTool() }, stopWhen: stepCountIs(9) });
  const states = [];
  for await (const message of readUIMessageStream({ stream: result.toUIMessageStream() })) states.push([message]);
  return states;
}
const writing = (todos, id) => ({ calls: [writeCall(todos, id)] });
const live = (messages) => todosFromMessages(messages, { status: 'streaming' });

it('shows whole rows as they stream, in a list that keeps its identity in between', async () => {
  const lists = new Set((await statesOf(writing(tasks('>..')))).map((messages) => live(messages).todos));
  expect([...lists]).toEqual(['', '>', '>.', '>..'].map((marks) => tasks(marks)));
});

it('drops the draft of a stopped call', async () => {
  const states = await statesOf(writing(tasks('>..'), 'a'), writing(tasks('x>.'), 'b'));
  const stopped = states.find((messages) => live(messages).todos[0]?.status === 'completed');
  expect(todosFromMessages(stopped, { status: 'ready' })).toEqual({ todos: tasks('>..'), idle: true });
});

it('repairs a sloppy call', async () => {
  const states = await statesOf(writing(JSON.stringify(tasks('>'))));
  expect(todosFromMessages(states.at(-1)).todos).toEqual(tasks('>'));
});

it.each([
  ['refused', writing(tasks('>>'), 'b')],
  ['cut-off', { calls: [{ ...writeCall([], 'b'), args: '{"todos":[' }], cut: true }],
])('keeps the list through a %s call', async (_, reply) => {
  const messages = (await statesOf(writing(tasks('>.'), 'a'), reply)).at(-1);
  expect(messages[0].parts.map(({ state }) => state)).toContain('output-error');
  expect(todosFromMessages(messages).todos).toEqual(tasks('>.'));
});

it('stays at rest while a new question gets a plain answer', async () => {
  const earlier = (await statesOf(writing(tasks('>')))).at(-1);
  expect(live([...earlier, { role: 'assistant', parts: [{ type: 'text' }] }])).toEqual({
    todos: tasks('>'),
    idle: true,
  });
});
