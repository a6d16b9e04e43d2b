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
