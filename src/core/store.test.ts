import { expect, it, vi } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { createTodoStore } from './store.ts';

it('shows what its tool accepts', () => {
  const store = createTodoStore();
  store.tool.execute({ todos: tasks('x>') });
  expect(store.getSnapshot()).toEqual({ todos: tasks('x>'), idle: false });
});

it("judges recorded and restored calls by its tool's rules", () => {
  const store = createTodoStore();
  const call = { id: 'a', state: 'complete', input: tasks('>>') };
  store.restore([call]);
  store.record(call);
  expect(store.getSnapshot().todos).toEqual([]);
});

it('drops the draft of a call that it refuses', () => {
  const store = createTodoStore();
  store.record({ id: 'a', state: 'streaming', input: tasks('>') });
  store.tool.execute(tasks('>>'), 'a');
  expect(store.getSnapshot().todos).toEqual([]);
});

it('does not call onWrite for drafts or restore', () => {
  const onWrite = vi.fn();
  const store = createTodoStore({ onWrite });
  store.record({ id: 'a', state: 'streaming', input: tasks('>') });
  store.restore([{ id: 'a', state: 'complete', input: tasks('>') }]);
  expect(onWrite).not.toHaveBeenCalled();
});

it('is not changed through the input or through onWrite', () => {
  const store = createTodoStore({ onWrite: ([todo]) => (todo.content = 'Changed') });
  const todos = tasks('>');
  store.tool.execute(todos);
  todos[0].status = 'completed';
  expect(store.getSnapshot().todos).toEqual(tasks('>'));
});

it('shares nothing with another store', () => {
  const [one, other] = [createTodoStore(), createTodoStore()];
  one.tool.execute(tasks('>'));
  expect(other.getSnapshot().todos).toEqual([]);
});

it('refuses through a run that has ended, and tells onWrite nothing', () => {
  const onWrite = vi.fn();
  const run = createTodoStore({ onWrite }).run();
  run.stop();
  expect(run.tool.execute(tasks('>'))).toEqual({
    ok: false,
    text: expect.stringMatching(/^Error: The run was stopped/),
  });
  expect(onWrite).not.toHaveBeenCalled();
});

it('takes no merge, however it arrives', () => {
  const store = createTodoStore();
  store.record({ id: 'a', state: 'complete', input: { merge: true, todos: tasks('>') } });
  expect(store.getSnapshot().todos).toEqual([]);
});

function resultOf(before, after) {
  const { tool } = createTodoStore();
  tool.execute(before);
  return tool.execute(after).text;
}

it('names the first open tasks that a write of only the changed one has dropped', () => {
  expect(resultOf(tasks('>......'), tasks('x'))).toMatch(/^List saved.*"Do step 2",.*"Do step 5" and 2 more\./);
});

it.each([
  ['keeps more than half', tasks('x>.')],
  ['adds a task', tasks('>', [['Something else']])],
  ['clears the list', []],
])('names no task after a write that %s', (_, after) =>
  expect(resultOf(tasks('>...'), after)).not.toContain('removed'),
);

it.each(['- [x] Pack - [>] Ship - [!] Bill', '[x] Pack [>] Ship'])('refuses the boxes on one line in %s', (todos) => {
  expect(createTodoStore().tool.execute({ todos }).text).toMatch(/^Error: More than one checklist box/);
});

it('restores every task of such a line that version 0.1.0 accepted', () => {
  const store = createTodoStore();
  store.restore([{ id: 'a', name: 'TodoWrite', state: 'complete', input: { todos: '- [x] Pack - [>] Ship' } }]);
  expect(store.getSnapshot().todos).toEqual(tasks('x>', [['Pack'], ['Ship']]));
});
