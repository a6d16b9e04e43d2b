import { expect, it } from 'vitest';
import { chatChunks } from '../../mocks/openai-chat.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { follow } from './openai-chat.ts';

function snapshotAfter(chunks) {
  const feed = createTodoFeed();
  [...chunks].forEach(follow(feed));
  return feed.getSnapshot();
}

it.each([
  {},
  { index: 'missing' },
  { index: 'zero', id: 'missing' },
  { index: 'missing', id: 'repeated' },
  { saysStop: true },
])('tells parallel calls apart, and goes on, with the quirks %o', (quirks) => {
  const calls = [writeCall(tasks('>.')), writeCall(tasks('x>')), { id: 'call_0', name: 'search', args: '{}' }];
  expect(snapshotAfter(chatChunks({ calls }, quirks))).toEqual({ todos: tasks('x>'), idle: false });
});

it('reads arguments that come as an object', () => {
  const delta = { tool_calls: [{ function: { name: 'TodoWrite', arguments: { todos: tasks('>') } } }] };
  expect(snapshotAfter([{ choices: [{ delta, finish_reason: 'stop' }] }]).todos).toEqual(tasks('>'));
});

it('ignores other choices and usage chunks', () => {
  const chunks = [...chatChunks({ calls: [writeCall(tasks('>'))] })].map(({ choices }) => ({
    choices: [{ ...choices[0], index: 1 }],
  }));
  expect(snapshotAfter([...chunks, { choices: [] }]).todos).toEqual([]);
});

it('starts afresh when a handler is given a new reply after a broken one was stopped', () => {
  const store = createTodoStore();
  const onChunk = follow(store);
  const chunks = [...chatChunks({ calls: [writeCall(tasks('>'))] })];
  chunks.slice(0, 4).forEach(onChunk);
  store.stop();
  chunks.forEach(onChunk);
  expect(store.tool.execute(tasks('>'), 'call_0').ok).toBe(true);
});
