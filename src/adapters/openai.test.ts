import { expect, it } from 'vitest';
import { responsesEvents } from '../../mocks/openai.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed } from '../index.ts';
import { follow } from './openai.ts';

it.each(['error', 'response.failed'])('drops the draft and comes to rest on %s', (type) => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const events = [...responsesEvents({ calls: [writeCall(tasks('>'))] })];
  [...events.slice(0, -2), { type }].forEach(follow(feed));
  expect(lists).toEqual([tasks('>'), []]);
  expect(feed.getSnapshot().idle).toBe(true);
});
