import { expect, it } from 'vitest';
import { anthropicEvents } from '../../mocks/anthropic.ts';
import { mockAnthropic } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { answer, follow, toCalls } from './anthropic.ts';

function stream(feed, reply) {
  const { client } = mockAnthropic([reply]);
  return client.messages
    .stream({ model: 'mock', max_tokens: 1, messages: [] })
    .on('streamEvent', follow(feed))
    .finalMessage();
}

/** Two whole rows of three, which the SDK mends into a valid call. */
const cutCall = { ...writeCall([]), args: writeCall(tasks('x>')).args.slice(0, -2) };

it('shows rows one by one as they are written', async () => {
  const store = createTodoStore();
  const lists = watchLists(store);
  await stream(store, { calls: [writeCall(tasks('>..'))] });
  expect(lists).toEqual(['>', '>.', '>..'].map((marks) => tasks(marks)));
});

it.each([
  ['at the token limit', true],
  ['with no warning', false],
])('loses no task to a call that is cut off %s', async (_, cut) => {
  const store = createTodoStore();
  store.tool.execute(tasks('>..'));
  const results = answer(store, await stream(store, { calls: [cutCall], cut }));
  expect(results).toMatchObject([{ is_error: true, content: expect.stringContaining('cut off') }]);
  expect(store.getSnapshot().todos).toEqual(tasks('>..'));
});

it('refuses a cut call that was not streamed', async () => {
  const reply = await stream(createTodoFeed(), { calls: [cutCall], cut: true });
  expect(answer(createTodoStore(), reply)).toMatchObject([{ is_error: true }]);
});

it('keeps a call as a draft on a store, and takes it on a feed', async () => {
  const feeds = [createTodoStore(), createTodoFeed()];
  for (const feed of feeds) await stream(feed, { calls: [writeCall(tasks('>'))] }).then(feed.stop);
  expect(feeds.map((feed) => feed.getSnapshot().todos)).toEqual([[], tasks('>')]);
});

it('does not wake an abandoned plan for a plain answer', async () => {
  const [store, snapshots] = [createTodoStore(), []];
  store.subscribe((snapshot) => snapshots.push(snapshot));
  await stream(store, { text: 'Hello' });
  expect(snapshots).toEqual([]);
});

it('runs from a call to any tool until the turn ends', async () => {
  const store = createTodoStore();
  await stream(store, { calls: [{ id: 'a', name: 'search', args: '{}' }] });
  expect(store.getSnapshot().idle).toBe(false);
  await stream(store, { text: 'Done' });
  expect(store.getSnapshot().idle).toBe(true);
});

it('leaves a denied call out of the history', () => {
  const history = [
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'TodoWrite', input: { todos: [] } }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'Denied', is_error: true }] },
  ];
  expect(toCalls(history)).toEqual([]);
});

/** A whole call, in a reply that ends for this reason. */
function endedBy(reason, feed) {
  const events = [...anthropicEvents({ calls: [writeCall(tasks('x'), 'a'), writeCall(tasks('xx'), 'b')] })];
  events.at(-2).delta.stop_reason = reason;
  events.forEach(follow(feed));
  const content = ['a', 'b'].map((id) => ({ type: 'tool_use', id, name: 'TodoWrite', input: { todos: [] } }));
  return { stop_reason: reason, content };
}

it.each([
  ['refusal', [true, true], ''],
  ['schema_enforcement_failed', [true, true], ''],
  ['max_tokens', [undefined, true], 'x'],
  ['model_context_window_exceeded', [undefined, true], 'x'],
  ['server_timeout', [undefined, true], 'x'],
])('distrusts whole calls in a reply that ends with %s', (reason, errors, marks) => {
  const feed = createTodoFeed();
  const reply = endedBy(reason, feed);
  expect(feed.getSnapshot().todos).toEqual(tasks(marks));
  expect(answer(createTodoStore(), reply).map((result) => result.is_error)).toEqual(errors);
});

it('neither shows nor answers a call that comes before a fallback', async () => {
  const feed = createTodoFeed();
  const events = [...anthropicEvents({ calls: [writeCall(tasks('>'))] })];
  const fallback = { type: 'content_block_start', index: 1, content_block: { type: 'fallback' } };
  events.toSpliced(-2, 0, fallback).forEach(follow(feed));
  expect(feed.getSnapshot()).toEqual({ todos: [], idle: true });

  const { content } = await stream(feed, { calls: [writeCall(tasks('>'))] });
  expect(answer(createTodoStore(), { content: [...content, fallback.content_block] })).toEqual([]);
});

it('refuses a broken call once, and not a later call under its id', async () => {
  const store = createTodoStore();
  const run = () => store.tool.execute(tasks('x>'), cutCall.id).ok;
  await stream(store, { calls: [cutCall] });
  expect([run(), run()]).toEqual([false, true]);
  await stream(store, { calls: [cutCall] });
  await stream(store, { calls: [writeCall(tasks('x>'))] });
  expect(run()).toBe(true);
});

it('ticks a task off and starts the next in one change', async () => {
  const store = createTodoStore();
  store.tool.execute(tasks('>..'));
  const lists = watchLists(store);
  await stream(store, { calls: [writeCall(tasks('x>.'))] });
  expect(lists).toEqual([tasks('x>.')]);
});

it('drops the draft of a call that was never run when the next reply calls a tool', async () => {
  const store = createTodoStore();
  await stream(store, { calls: [writeCall(tasks('>'))] });
  await stream(store, { calls: [{ id: 'b', name: 'search', args: '{}' }] });
  expect(store.getSnapshot().todos).toEqual([]);
});
