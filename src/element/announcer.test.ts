import { beforeEach, expect, it, vi } from 'vitest';
import { MockHost } from '../../mocks/host.ts';
import { tasks } from '../../mocks/plans.ts';
import { Announcer } from './announcer.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function listen(marks) {
  const host = new MockHost();
  const said = [];
  new Announcer(host, (text) => text && said.push(text));
  host.update({ todos: tasks(marks) });
  return { host, hear: () => (vi.runAllTimers(), said) };
}

it('is silent at first paint', () => expect(listen('x>.').hear()).toEqual([]));

it('speaks once for a burst, with the active task last', () => {
  const { host, hear } = listen('..>');
  host.update({ todos: tasks('.>x') });
  host.update({ todos: tasks('>.x') });
  expect(hear()).toEqual(['Completed: Do step 3. In progress: Doing step 1. 1 of 3 tasks completed']);
});

it('leaves many new tasks to the count', () => {
  const { host, hear } = listen('');
  host.update({ todos: tasks('>.....') });
  expect(hear()).toEqual(['In progress: Doing step 1. 0 of 6 tasks completed']);
});

it('says that a task is paused', () => {
  const { host, hear } = listen('>');
  host.update({ idle: true });
  expect(hear()).toEqual(['Paused: Do step 1. 0 of 1 tasks completed']);
});

it('is silent for a list that arrives idle', () => {
  const { host, hear } = listen('>.');
  host.update({ todos: tasks('xx'), idle: true });
  expect(hear()).toEqual([]);
});

it('is silent for a change that is undone in time', () => {
  const { host, hear } = listen('>.');
  host.update({ todos: tasks('x>') });
  host.update({ todos: tasks('>.') });
  expect(hear()).toEqual([]);
});

it('is silent off the page', () => {
  const { host, hear } = listen('>.');
  host.update({ todos: tasks('x>') });
  host.disconnect();
  expect(hear()).toEqual([]);
});
