import { expect, it } from 'vitest';
import { tasks } from '../../../mocks/plans.ts';
import { split, writeCall } from '../../../mocks/reply.ts';
import { watchLists } from '../../../mocks/watch.ts';
import { createTodoFeed } from '../../index.ts';
import { createFollower } from './follower.ts';

it('drafts a long call ever more seldom, so that it reads each row a bounded number of times', () => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const follower = createFollower(feed);
  const call = follower.open(0, 'a', 'TodoWrite');
  for (const delta of split(writeCall(tasks('.'.repeat(1000))).args)) follower.append(call, delta);
  expect(lists.at(-1).length).toBeGreaterThan(850);
  expect(lists.flat().length).toBeLessThan(20 * 1000);
});

it('does not wake a stopped feed with what is left of a reply', () => {
  const feed = createTodoFeed();
  const follower = createFollower(feed);
  follower.open(0, 'a', 'TodoWrite');
  feed.stop();
  follower.append(follower.find(0), writeCall(tasks('>')).args);
  expect(feed.getSnapshot()).toEqual({ todos: [], idle: true });
});
