import { beforeEach, expect, it, vi } from 'vitest';
import { MockHost } from '../../mocks/host.ts';
import { tasks } from '../../mocks/plans.ts';
import { Finisher } from './finisher.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** A host that has shown these lists, one after the other. */
function showing(whenDone, ...lists) {
  const host = new MockHost();
  const toggles = [];
  const finisher = new Finisher(host, (collapsed) => toggles.push((host.collapsed = collapsed)));
  const show = (marks) => host.update({ whenDone, todos: tasks(marks) });
  lists.forEach(show);
  return { host, finisher, toggles, show };
}

it('collapses a finished plan after a moment, and opens it for a new one', () => {
  const { toggles, show } = showing('collapse', '>', 'x');
  expect(toggles).toEqual([]);
  vi.runAllTimers();
  show('x>');
  expect(toggles).toEqual([true, false]);
});

it('hides at once at first paint, until a new plan comes', () => {
  const { finisher, show } = showing('hide', 'x-');
  expect(finisher.hides).toBe(true);
  show('x>');
  expect(finisher.hides).toBe(false);
});

it('does nothing if work goes on within the moment', () => {
  const { toggles } = showing('collapse', '>', 'x', 'x>');
  vi.runAllTimers();
  expect(toggles).toEqual([]);
});

it('does not open a panel that the user collapsed', () => {
  const { host, toggles, show } = showing('collapse', '>', 'x');
  host.collapsed = true;
  vi.runAllTimers();
  show('x>');
  expect(toggles).toEqual([]);
});

it('yields to a user who toggles within the moment', () => {
  const { finisher, toggles } = showing('collapse', '>', 'x');
  finisher.yieldToUser();
  vi.runAllTimers();
  expect(toggles).toEqual([]);
});

it('does not toggle when a collapsed panel is moved on the page', () => {
  const { host, toggles, show } = showing('collapse', 'x');
  host.disconnect();
  host.connect();
  show('x');
  expect(toggles).toEqual([true]);
});
