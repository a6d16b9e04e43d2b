import { expect, it } from 'vitest';
import { callEvents, resultEvent, run } from '../../mocks/ag-ui.ts';
import { tasks } from '../../mocks/plans.ts';
import { split, writeCall } from '../../mocks/reply.ts';
import { STEPS } from '../../mocks/steps.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { follow, toCalls } from './ag-ui.ts';

const call = writeCall(tasks('>.'), 'a');

function listAfter(...runs) {
  const feed = createTodoFeed();
  runs.flatMap(run).forEach(follow(feed));
  return feed.getSnapshot().todos;
}

it('reads chunk events that name their call only once', () => {
  const chunks = split(call.args).map((delta, at) => ({
    type: 'TOOL_CALL_CHUNK',
    delta,
    ...(!at && { toolCallId: 'a', toolCallName: call.name }),
  }));
  expect(listAfter([...chunks, resultEvent('a', 'Done')])).toEqual(tasks('>.'));
});

it('takes a call whose result comes in a later run', () => {
  expect(listAfter(callEvents(call))).toEqual([]);
  expect(listAfter(callEvents(call), [resultEvent('a', 'Done')])).toEqual(tasks('>.'));
});

it('takes a new call under an id that was used before', () => {
  const write = (marks) => [...callEvents(writeCall(tasks(marks))), resultEvent('call_0', 'Done')];
  expect(listAfter(write('>.'), write('x>'))).toEqual(tasks('x>'));
});

it('replaces the list from a snapshot of the messages', () => {
  const messages = [
    {
      role: 'assistant',
      toolCalls: [{ id: 'b', function: { name: call.name, arguments: writeCall(tasks('x')).args } }],
    },
    { role: 'tool', toolCallId: 'b', content: 'Done' },
  ];
  expect(listAfter([...callEvents(call), resultEvent('a', 'Done'), { type: 'MESSAGES_SNAPSHOT', messages }])).toEqual(
    tasks('x'),
  );
});

it("ignores a subagent's calls", () => {
  expect(
    listAfter([...callEvents(call), resultEvent('a', 'Done')].map((event) => ({ ...event, subagentRunId: 's' }))),
  ).toEqual([]);
});

const snapshotOf = (...messages) => ({ type: 'MESSAGES_SNAPSHOT', messages });
const [asked, answered] = STEPS.agUi('TodoWrite', { todos: tasks('>.') }, 'Done');

it('leaves out a stored call whose result has the error flag', () => {
  expect(toCalls([asked, { ...answered, error: 'Denied' }])).toEqual([]);
});

it('lets no late result undo an undo', () => {
  const feed = createTodoFeed();
  const onEvent = follow(feed);
  [...callEvents(call)].forEach(onEvent);
  feed.restore([]);
  onEvent(resultEvent('a', 'Done'));
  expect(feed.getSnapshot()).toEqual({ todos: [], idle: true });
});

it('counts a call that goes on after a stray stop, and wakes nothing', () => {
  const feed = createTodoFeed();
  const onEvent = follow(feed);
  const [start, ...rest] = callEvents(call);
  onEvent(start);
  feed.stop();
  [...rest, resultEvent('a', 'Done')].forEach(onEvent);
  expect(feed.getSnapshot()).toEqual({ todos: tasks('>.'), idle: true });
});

it('keeps a call through a snapshot that comes at any point before its result', () => {
  const events = [...callEvents(call)];
  for (const at of events.keys())
    expect(listAfter([...events.toSpliced(at + 1, 0, snapshotOf()), resultEvent('a', 'Done')])).toEqual(tasks('>.'));
});

it('keeps the call that the store has run through snapshots that lack its result', () => {
  const store = createTodoStore();
  const onEvent = follow(store);
  [...callEvents(call)].forEach(onEvent);
  store.tool.execute(call.args, 'a');
  [snapshotOf(asked), snapshotOf(asked), snapshotOf()].forEach(onEvent);
  expect(store.getSnapshot().todos).toEqual(tasks('>.'));
});

it("shows the state's todos, which a snapshot of the messages then leaves alone", () => {
  const state = { type: 'STATE_SNAPSHOT', snapshot: { todos: tasks('x>') } };
  expect(listAfter([state], [snapshotOf(asked, answered)])).toEqual(tasks('x>'));
});

it('takes no other key of the state for a list', () => {
  expect(listAfter([{ type: 'STATE_SNAPSHOT', snapshot: { tasks: tasks('>') } }])).toEqual([]);
});

it("lets a snapshot that has gone past the store's last call replace it", () => {
  const store = createTodoStore();
  store.tool.execute(call.args, 'a');
  const later = { role: 'assistant', toolCalls: [{ id: 'b', function: { name: call.name, arguments: tasks('x>') } }] };
  follow(store)(snapshotOf(asked, answered, later, { ...answered, toolCallId: 'b' }));
  expect(store.getSnapshot().todos).toEqual(tasks('x>'));
});
