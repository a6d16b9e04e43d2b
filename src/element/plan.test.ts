import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { nextPlan, NO_PLAN } from './plan.ts';

const after = (plan, todos, idle = false) => nextPlan(plan, { todos, idle });
const first = (todos, idle) => after(NO_PLAN, todos, idle);
const keysOf = ({ rows }) => rows.map(({ key }) => key);
const named = (...texts) => texts.map((content, at) => ({ id: `${at + 1}`, content, status: 'pending' }));

it('keeps the key of a task that moves and is reworded', () => {
  const before = first(tasks('..', [['Fix the login form'], ['Ship it']]));
  const next = after(before, tasks('...', [['Ship it'], ['Order lunch'], ['Fix the broken login form']]));
  expect(keysOf(next)).toEqual(['2', '3', '1']);
});

it('keeps its rows for an equal list, and hands over the new objects', () => {
  const before = first(tasks('x>'));
  const todos = tasks('x>');
  const next = after(before, todos);
  expect(next.rows).toBe(before.rows);
  expect(next.todos[0]).toBe(todos[0]);
});

it('sees a task that was changed in place', () => {
  const todos = tasks('>');
  const before = first(todos);
  todos[0].status = 'completed';
  expect([before.rows[0].look, after(before, todos).rows[0].look]).toEqual(['in_progress', 'completed']);
});

it('pauses the active task at rest, under its plain text', () => {
  expect(first(tasks('>'), true).rows).toMatchObject([{ look: 'paused', caption: 'Do step 1' }]);
});

it.each([undefined, null, 7, 'Buy milk', { todos: tasks('.') }])('takes %j for an empty list', (todos) => {
  expect(first(todos).rows).toEqual([]);
});

it('skips rows with no text', () => {
  const todos = [null, {}, 'Mix', [], { content: 5 }, { content: ' ' }, { content: 'Bake' }];
  expect(first(todos).todos).toEqual([{ content: 'Bake' }]);
});

it('reads a status as a feed does, and takes any other for pending', () => {
  const todos = [{ status: 'Done' }, { completed: true }, { status: 'TODO_STATUS_BLOCKED' }, { status: 'red' }, {}];
  const { rows } = first(todos.map((todo) => ({ ...todo, content: 'Mix' })));
  expect(rows.map(({ look }) => look)).toEqual(['completed', 'completed', 'blocked', 'pending', 'pending']);
});

it('ignores an activeForm that is not text', () => {
  expect(first([{ content: 'Mix', status: 'in_progress', activeForm: {} }]).rows[0].caption).toBe('Mix');
});

it('takes an idle list that shares no text for another chat, whatever its ids', () => {
  const before = first(named('Mix', 'Bake'), true);
  const next = after(before, named('Book', 'Invite'), true);
  expect(next.chat).not.toBe(before.chat);
  expect(keysOf(next)).toEqual(['3', '4']);
});

it('stays in the chat for a new plan during a run, and for an idle list that shares a text', () => {
  const before = first(named('Mix', 'Bake'));
  expect(after(before, named('Book')).chat).toBe(before.chat);
  expect(after(before, named('Book', 'Bake'), true).chat).toBe(before.chat);
});
