import { expect, it } from 'vitest';
import { callEvents, resultEvent, run } from '../../mocks/ag-ui.ts';
import { tasks } from '../../mocks/plans.ts';
import { split, writeCall } from '../../mocks/reply.ts';
import { createTodoFeed } from '../index.ts';
import { follow } from './ag-ui.ts';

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
