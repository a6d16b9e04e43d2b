import { expect, it } from 'vitest';
import { MockHost } from '../../mocks/host.ts';
import { tasks } from '../../mocks/plans.ts';
import { createTodoStore } from '../index.ts';

function hostWith(properties) {
  const host = new MockHost();
  host.connect();
  host.update(properties);
  host.updateRequests = 0;
  return host;
}

it('asks for an update when its store changes', () => {
  const host = hostWith({ store: createTodoStore() });
  host.store.tool.execute(tasks('>'));
  expect(host.updateRequests).toBe(1);
});

it('lets go of a store that is swapped, and paints the new one afresh', () => {
  const store = createTodoStore();
  const host = hostWith({ store });
  host.update({ store: createTodoStore() });
  store.tool.execute(tasks('>'));
  expect([host.updateRequests, host.shown.fresh]).toEqual([0, true]);
});

it('lets go of its store off the page, and catches up afresh', () => {
  const host = hostWith({ store: createTodoStore() });
  host.disconnect();
  host.store.tool.execute(tasks('>'));
  expect(host.updateRequests).toBe(0);
  host.connect();
  host.update();
  expect([host.shown.plan.rows.length, host.shown.fresh]).toEqual([1, true]);
});

it('reports a change for another list or a touch, and none for an equal list', () => {
  const host = hostWith({ todos: tasks('>.') });
  const changedBy = (todos) => (host.update({ todos }), host.shown.changed);
  expect([changedBy(tasks('>.')), changedBy(tasks('x>'))]).toEqual([false, true]);
  host.shown.touch();
  expect(changedBy(tasks('x>'))).toBe(true);
});

it('tells a run that only ends from one that also changes the list', () => {
  const host = hostWith({ todos: tasks('>.') });
  host.idle = true;
  expect(host.shown.comesToRest).toBe(true);
  host.todos = tasks('x.');
  expect(host.shown.comesToRest).toBe(false);
});
