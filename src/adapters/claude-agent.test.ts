import fc from 'fast-check';
import { expect, it } from 'vitest';
import { callMessage, END, resultMessage } from '../../mocks/claude-agent.ts';
import { tasks } from '../../mocks/plans.ts';
import { createTodoFeed } from '../index.ts';
import { follow, toCalls } from './claude-agent.ts';

function step(name, input, text = 'Done', extra = {}) {
  const id = crypto.randomUUID();
  return [callMessage(id, name, input, extra), resultMessage(id, text, extra)];
}
const create = (id, subject) => step('TaskCreate', { subject }, `Task #${id} created successfully: ${subject}`);
const update = (taskId, fields, extra) =>
  step('TaskUpdate', { taskId, ...fields }, `Updated task #${taskId} status`, extra);
const finish = (taskId) => update(taskId, { status: 'completed' });

/** The rows, once they are seen to be the same live and restored. */
function rowsAfter(...steps) {
  const [live, restored] = [createTodoFeed(), createTodoFeed()];
  steps.flat().forEach(follow(live));
  restored.restore(toCalls(steps.flat()));
  expect(restored.getSnapshot().todos).toEqual(live.getSnapshot().todos);
  return live.getSnapshot().todos.map(({ status, content }) => `${status} ${content}`);
}

it('builds a list from the Task tools, with ids from the result text', () => {
  const started = update('2', { status: 'in_progress' });
  expect(rowsAfter(create(1, 'Pack'), create(2, 'Ship'), started)).toEqual(['pending Pack', 'in_progress Ship']);
});

it('takes an id from the structured result', () => {
  const created = step('TaskCreate', { subject: 'Pack' }, 'Done', { tool_use_result: { task: { id: '7' } } });
  expect(rowsAfter(created, step('TaskUpdate', { task_id: 7, status: 'completed' }, ''))).toEqual(['completed Pack']);
});

it('removes a deleted task', () => {
  expect(rowsAfter(create(1, 'Pack'), update('1', { status: 'deleted' }))).toEqual([]);
});

it('ignores an update that failed', () => {
  const failed = step('TaskUpdate', { taskId: '1', status: 'completed' }, 'Done', {
    tool_use_result: { success: false },
  });
  expect(rowsAfter(create(1, 'Pack'), failed)).toEqual(['pending Pack']);
});

it("puts TaskList's tasks in the order of their creation", () => {
  const listed = step('TaskList', {}, '#10 [pending] Ship [blocked by #9]\n#9 [completed] Pack');
  expect(rowsAfter(listed)).toEqual(['completed Pack', 'pending Ship']);
});

it("ignores a subagent's TodoWrite", () => {
  expect(rowsAfter(step('TodoWrite', { todos: tasks('>') }, 'Done', { parent_tool_use_id: 'p' }))).toEqual([]);
});

it('rolls back a withdrawn call', () => {
  const [first, second] = ['>', 'x'].map((marks) => step('TodoWrite', { todos: tasks(marks) }));
  expect(rowsAfter(first, second, { type: 'assistant', supersedes: [second[0].uuid] })).toEqual([
    'in_progress Do step 1',
  ]);
});

it('ignores an update that a hook blocked, in a stored session too', () => {
  const blocked = step('TaskUpdate', { taskId: '1', status: 'completed' }, 'TaskCompleted hook feedback: not yet');
  expect(rowsAfter(create(1, 'Pack'), blocked)).toEqual(['pending Pack']);
});

it('removes a task that the agent cannot find', () => {
  const missing = step('TaskUpdate', { taskId: '1', status: 'completed' }, 'Task not found');
  expect(rowsAfter(create(1, 'Pack'), create(2, 'Ship'), missing)).toEqual(['pending Ship']);
});

it("tells a known subject from its owner in TaskList's text", () => {
  expect(rowsAfter(create(1, 'Pack'), step('TaskList', {}, '#1 [in_progress] Pack (helper)'))).toEqual([
    'in_progress Pack',
  ]);
});

it('clips a subject that is past the limit, and loses no task', () => {
  expect(rowsAfter(create(1, 'a'.repeat(10_001)))).toEqual([`pending ${'a'.repeat(10_000)}`]);
});

it('keeps a finished plan away from TaskList, after one of its tasks was reopened too', () => {
  const twoPlans = [create(1, 'Pack'), create(2, 'Ship'), finish('1'), finish('2'), create(3, 'Bill')];
  const listed = step('TaskList', {}, '#1 [pending] Pack\n#2 [completed] Ship\n#3 [pending] Bill');
  expect(rowsAfter(...twoPlans, update('1', { status: 'pending' }), listed)).toEqual(['pending Pack', 'pending Bill']);
});

it('empties the list when the conversation is reset', () => {
  const reset = { type: 'conversation_reset', uuid: 'reset' };
  expect(rowsAfter(create(1, 'Pack'), reset)).toEqual([]);
  const feed = createTodoFeed();
  feed.restore(toCalls([...create(1, 'Pack'), reset]), { from: tasks('>') });
  expect(feed.getSnapshot().todos).toEqual([]);
});

it('takes the work of a subagent that outlasts the turn, and stays at rest', () => {
  const feed = createTodoFeed();
  [...create(1, 'Pack'), END, ...update('1', { status: 'completed' }, { parent_tool_use_id: 'p' })].forEach(
    follow(feed),
  );
  expect(feed.getSnapshot()).toMatchObject({ todos: [{ status: 'completed' }], idle: true });
});

it('restores the calls that version 0.1.0 gave, and patches them', () => {
  const feed = createTodoFeed();
  const todos = [{ id: '1', content: 'Pack', status: 'in_progress' }];
  feed.restore([{ id: 'toolu_1', name: 'TodoWrite', state: 'complete', input: { todos } }]);
  finish('1').forEach(follow(feed));
  expect(feed.getSnapshot().todos).toEqual([{ ...todos[0], status: 'completed' }]);
});

it('shows the same list live, restored, and after a reload, stop or new run at any point', () => {
  const anyId = fc.constantFrom('1', '2', '3', '4');
  const anyStatus = fc.constantFrom('pending', 'in_progress', 'completed', 'completed');
  const anyStep = fc.oneof(
    anyId.map((id) => create(id, `Task ${id}`)),
    fc.tuple(anyId, anyStatus).map(([id, status]) => update(id, { status })),
    anyId.map((id) => update(id, { status: 'completed' }, { parent_tool_use_id: 'p' })),
    anyId.map((id) => update(id, { status: 'deleted' })),
    anyStatus.map((status) => step('TaskList', {}, `#3 [${status}] Task 3\n#2 [completed] Task 2`)),
    anyId.map((id) => step('TodoWrite', { todos: [{ id, content: 'Written', status: 'pending' }] })),
    anyId.map((id) => step('todo_write', { merge: true, todos: [{ id, content: 'Merged' }] })),
    anyId.map((id) => create(id, 'Never answered').slice(0, 1)),
  );
  const anyMishap = fc.constantFrom('none', 'none', 'reload', 'stop', 'run', 'withdrawal');
  const anyMishaps = fc.infiniteStream(fc.tuple(anyMishap, fc.nat()));

  function restored(history) {
    const feed = createTodoFeed();
    feed.restore(JSON.parse(JSON.stringify(toCalls(history))));
    return feed;
  }

  const property = fc.property(fc.array(anyStep, { maxLength: 25, size: 'max' }), anyMishaps, (steps, mishaps) => {
    let feed = createTodoFeed();
    let onMessage = follow(feed.run());
    const history = [];
    function hear(message) {
      onMessage(message);
      history.push(message);
    }
    for (const message of steps.flat()) {
      const [mishap, pick] = mishaps.next().value;
      if (mishap === 'withdrawal' && history.length)
        hear({ type: 'system', retracted_message_uuids: [history[pick % history.length].uuid ?? 'unknown'] });
      if (mishap === 'reload') feed = restored(history);
      if (mishap === 'stop') feed.stop();
      if (mishap !== 'none') onMessage = follow(feed.run());
      hear(message);
    }
    feed.stop();
    expect(feed.getSnapshot()).toEqual(restored(history).getSnapshot());
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

it('starts again when the agent numbers from 1', () => {
  expect(rowsAfter(create(1, 'Pack'), create(2, 'Ship'), create(1, 'Wash'))).toEqual(['pending Wash']);
});

it('takes no call from a message that was cut short', () => {
  const [call, result] = step('TodoWrite', { todos: tasks('>') });
  expect(rowsAfter({ ...call, aborted: true }, result)).toEqual([]);
});
