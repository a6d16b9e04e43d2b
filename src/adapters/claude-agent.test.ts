import { expect, it } from 'vitest';
import { callMessage, resultMessage } from '../../mocks/claude-agent.ts';
import { tasks } from '../../mocks/plans.ts';
import { createTodoFeed } from '../index.ts';
import { follow, toCalls } from './claude-agent.ts';

function step(name, input, text = 'Done', extra = {}) {
  const id = crypto.randomUUID();
  return [callMessage(id, name, input, extra), resultMessage(id, text, extra)];
}
const create = (id, subject) => step('TaskCreate', { subject }, `Task #${id} created successfully`);

/** The rows, once they are seen to be the same live and restored. */
function rowsAfter(...steps) {
  const [live, restored] = [createTodoFeed(), createTodoFeed()];
  steps.flat().forEach(follow(live));
  restored.restore(toCalls(steps.flat()));
  expect(restored.getSnapshot().todos).toEqual(live.getSnapshot().todos);
  return live.getSnapshot().todos.map(({ status, content }) => `${status} ${content}`);
}

it('builds a list from the Task tools, with ids from the result text', () => {
  const update = step('TaskUpdate', { taskId: '2', status: 'in_progress' });
  expect(rowsAfter(create(1, 'Pack'), create(2, 'Ship'), update)).toEqual(['pending Pack', 'in_progress Ship']);
});

it('takes an id from the structured result', () => {
  const created = step('TaskCreate', { subject: 'Pack' }, 'Done', { tool_use_result: { task: { id: '7' } } });
  expect(rowsAfter(created, step('TaskUpdate', { task_id: 7, status: 'completed' }))).toEqual(['completed Pack']);
});

it('removes a deleted task', () => {
  expect(rowsAfter(create(1, 'Pack'), step('TaskUpdate', { taskId: '1', status: 'deleted' }))).toEqual([]);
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

it("ignores a subagent's calls", () => {
  expect(rowsAfter(step('TodoWrite', { todos: tasks('>') }, 'Done', { parent_tool_use_id: 'p' }))).toEqual([]);
});

it('rolls back a withdrawn call', () => {
  const [first, second] = ['>', 'x'].map((marks) => step('TodoWrite', { todos: tasks(marks) }));
  expect(rowsAfter(first, second, { type: 'assistant', supersedes: [second[0].uuid] })).toEqual([
    'in_progress Do step 1',
  ]);
});
