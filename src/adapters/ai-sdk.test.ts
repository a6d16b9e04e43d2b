import { readUIMessageStream, isStepCount, streamText } from 'ai';
import { expect, it } from 'vitest';
import { mockLanguageModel } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { todosFromMessages, toTool } from './ai-sdk.ts';

/** Each state of the assistant's message, as `useChat` would hold it. */
async function statesOf(...replies) {
  const { client: model } = mockLanguageModel([...replies, { text: 'That is all I have to say for now.' }]);
  const result = streamText({ model, prompt: 'Go', tools: { TodoWrite: toTool() }, stopWhen: isStepCount(9) });
  const prompt = { role: 'user', parts: [] };
  const states = [];
  for await (const message of readUIMessageStream({ stream: result.toUIMessageStream() }))
    states.push([prompt, message]);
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
  expect(messages[1].parts.map(({ state }) => state)).toContain('output-error');
  expect(todosFromMessages(messages).todos).toEqual(tasks('>.'));
});

it('stays at rest while a new question gets a plain answer', async () => {
  const earlier = (await statesOf(writing(tasks('>')))).at(-1);
  expect(live([...earlier, { role: 'assistant', parts: [{ type: 'text' }] }])).toEqual({
    todos: tasks('>'),
    idle: true,
  });
});

const part = (input, more) => ({ type: 'tool-todoWrite', state: 'output-available', input, output: 'Saved', ...more });
const chat = (...parts) => [
  { role: 'user', parts: [] },
  { role: 'assistant', parts },
];

it.each([
  ['a preliminary output', { preliminary: true }],
  ['an output that starts with "Error:"', { output: 'Error: no' }],
  ["an MCP tool's error", { output: { isError: true, content: [] } }],
])('does not count a call with %s', (_, more) => {
  expect(todosFromMessages(chat(part(tasks('>.')), part(tasks('xx'), more))).todos).toEqual(tasks('>.'));
});

it('applies the merges that follow the last whole list', () => {
  const todos = [{ id: 'a', content: 'Pack', status: 'pending' }];
  const merge = part({ merge: true, todos: [{ id: 'a', status: 'completed' }] });
  expect(todosFromMessages(chat(part({ todos }), merge)).todos).toEqual([{ ...todos[0], status: 'completed' }]);
});

it('shares no rows between two chats', () => {
  const [one, other] = [1, 2].map(() => todosFromMessages(chat(part(tasks('>')))).todos);
  expect(one[0]).not.toBe(other[0]);
});

it('lets a finished plan give way to the draft of the next', () => {
  const next = tasks('>.', [['Pack'], ['Ship']]);
  const draft = part({ todos: [...next, {}] }, { state: 'input-streaming' });
  expect(live(chat(part(tasks('xxx')), draft)).todos).toEqual(next);
});

it('gives the model one "Error:" with a refusal', async () => {
  const { client: model, requests } = mockLanguageModel([writing(tasks('>>')), { text: 'Sorry' }]);
  await streamText({ model, prompt: 'Go', tools: { TodoWrite: toTool() }, stopWhen: isStepCount(2) }).consumeStream();
  expect(requests[1].messages.at(-1).content).toMatchObject([
    { is_error: true, content: expect.stringMatching(/^Error: 2 tasks/) },
  ]);
});

it('ticks a task off and starts the next in one change', async () => {
  const states = await statesOf(writing(tasks('>.'), 'a'), writing(tasks('x>'), 'b'));
  expect(states.map((messages) => live(messages).todos)).not.toContainEqual(tasks('x.'));
});
