import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { matchRows } from './similar.ts';

const rows = (...texts) => texts.map((content) => ({ content, status: 'pending' }));

it('follows inserts and moves', () => expect(matchRows(rows('a', 'b'), rows('b', 'c', 'a'))).toEqual([1, -1, 0]));

it('prefers an id to the text', () => {
  const [a, b] = rows('a', 'b');
  expect(
    matchRows(
      [
        { ...a, id: '1' },
        { ...b, id: '2' },
      ],
      [{ ...a, id: '2' }],
    ),
  ).toEqual([1]);
});

it('pairs duplicates in order', () =>
  expect(matchRows(rows('a', 'b', 'a'), rows('b', 'a', 'a', 'a'))).toEqual([1, 0, 2, -1]));

it('follows a rewording', () => {
  expect(matchRows(rows('Fix the login form'), rows('Order lunch', 'Fix the broken login form'))).toEqual([-1, 0]);
});

it('follows a rewording in a script without spaces', () => {
  expect(matchRows(rows('修复登录页面的错误'), rows('编写发布说明', '修复登录页面的两个错误'))).toEqual([-1, 0]);
});

it('takes a finished task that comes back in other words for a new one', () => {
  expect(matchRows(tasks('x', [['Test the login form']]), rows('Test the signup form'))).toEqual([-1]);
});

it('follows 1,000 rows that are all reworded', () => {
  const before = tasks('.'.repeat(1000));
  const after = before.map((todo) => ({ ...todo, content: `${todo.content} again` }));
  expect(matchRows(before, after)).toEqual([...before.keys()]);
});
