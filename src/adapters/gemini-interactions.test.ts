import { expect, it } from 'vitest';
import { mockInteractions } from '../../mocks/gemini-interactions.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { STEPS } from '../../mocks/steps.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { answer, follow, toCalls } from './gemini-interactions.ts';

async function stream(feed, reply) {
  const { interactions } = mockInteractions([reply]).client;
  const onEvent = follow(feed);
  for await (const event of await interactions.create({ model: 'mock', input: 'Go', stream: true })) onEvent(event);
}

const [call, result] = STEPS.geminiInteractions('TodoWrite', { todos: tasks('>') }, 'Done');

it('shows rows one by one, and rests when the turn ends', async () => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  await stream(feed, { calls: [writeCall(tasks('>.'))] });
  expect([lists, feed.getSnapshot().idle]).toEqual([[tasks('>'), tasks('>.')], false]);
  await stream(feed, { text: 'Done' });
  expect(feed.getSnapshot().idle).toBe(true);
});

it('distrusts the last call of an incomplete interaction', async () => {
  const feed = createTodoFeed();
  await stream(feed, { calls: [writeCall(tasks('>'))], cut: true });
  expect(feed.getSnapshot().todos).toEqual([]);
  expect(answer(createTodoStore(), { steps: [call], status: 'incomplete' })).toMatchObject([{ is_error: true }]);
});

it('does not run a call again that an interaction holds with its result', () => {
  expect(answer(createTodoStore(), { steps: [call, result] })).toEqual([]);
});

it('leaves out a call whose result has the error flag', () => {
  expect(toCalls([call, { ...result, is_error: true }])).toEqual([]);
});
