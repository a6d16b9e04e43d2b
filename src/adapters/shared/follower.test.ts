import { expect, it } from 'vitest';
import { tasks } from '../../../mocks/plans.ts';
import { split, writeCall } from '../../../mocks/reply.ts';
import { watchLists } from '../../../mocks/watch.ts';
import { createTodoFeed } from '../../index.ts';
import { Follower } from './follower.ts';

it('drafts a long call ever more seldom, so that it reads each row a bounded number of times', () => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const follower = new Follower(feed);
  const call = follower.open(0, 'a', 'TodoWrite');
  for (const delta of split(writeCall(tasks('.'.repeat(1000))).args)) follower.append(call, delta);
  expect(lists.at(-1).length).toBeGreaterThan(850);
  expect(lists.flat().length).toBeLessThan(20 * 1000);
});

it.each([
  ['counts, at rest, after a stray stop', (feed) => feed.stop(), { todos: tasks('>'), idle: true }],
  ['is undone by a restore', (feed) => feed.restore([]), { todos: [], idle: true }],
  [
    'counts after a restore in mid-run',
    (feed) => feed.restore([], { idle: false }),
    { todos: tasks('>'), idle: false },
  ],
])('a call that goes on streaming %s', (_, mishap, snapshot) => {
  const feed = createTodoFeed();
  const follower = new Follower(feed);
  const call = follower.open(0, 'a', 'TodoWrite');
  mishap(feed);
  follower.append(call, writeCall(tasks('>')).args);
  follower.close(call);
  expect(feed.getSnapshot()).toEqual(snapshot);
});
