import { expect, it } from 'vitest';
import { MockHost } from '../../mocks/host.ts';
import { tasks } from '../../mocks/plans.ts';
import { Dismisser } from './dismisser.ts';

const sameListElsewhere = { getSnapshot: () => ({ todos: tasks('x>'), idle: true }), subscribe: () => () => {} };

it.each([
  ['an equal list', { todos: tasks('x>') }, true],
  ['a run that leaves the list alone', { idle: false }, true],
  ['a change of status', { todos: tasks('xx') }, false],
  ['a change of text', { todos: tasks('x>', [['Do step 1'], ['Do step 2 again']]) }, false],
  ['another store', { store: sameListElsewhere }, false],
  ['`dismissible` turned off', { dismissible: false }, false],
])('after %s, whether a dismissed list stays hidden', (_, change, hides) => {
  const host = new MockHost();
  const dismisser = new Dismisser(host);
  host.update({ todos: tasks('x>'), idle: true, dismissible: true });
  dismisser.dismiss();
  host.update(change);
  expect(dismisser.hides).toBe(hides);
});
