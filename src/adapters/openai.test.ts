import { expect, it } from 'vitest';
import { responsesEvents } from '../../mocks/openai.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { answer, follow } from './openai.ts';

it.each(['error', 'response.failed'])('drops the draft and comes to rest on %s', (type) => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const events = [...responsesEvents({ calls: [writeCall(tasks('>'))] })];
  [...events.slice(0, -2), { type }].forEach(follow(feed));
  expect(lists).toEqual([tasks('>'), []]);
  expect(feed.getSnapshot().idle).toBe(true);
});

it('distrusts an incomplete call whose arguments look whole', () => {
  const feed = createTodoFeed();
  const events = [...responsesEvents({ calls: [writeCall(tasks('>'))], cut: true })];
  events.forEach(follow(feed));
  expect(feed.getSnapshot().todos).toEqual([]);
  expect(answer(createTodoStore(), events.at(-1).response)).toMatchObject([
    { output: expect.stringContaining('cut off') },
  ]);
});

it('takes a call from a stream that is joined in the middle of it', () => {
  const feed = createTodoFeed();
  [...responsesEvents({ calls: [writeCall(tasks('>'))] })].slice(4).forEach(follow(feed));
  expect(feed.getSnapshot().todos).toEqual(tasks('>'));
});
