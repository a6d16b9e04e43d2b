import { expect, it } from 'vitest';
import { marksAt, tasks } from '../../mocks/plans.ts';
import { formatTodos, reminder } from './text.ts';

it('formats every status, and leaves cancelled tasks out of the total', () => {
  expect(formatTodos(tasks('x>.-!')).split('\n')).toEqual([
    'Progress: 1/4 tasks completed (25%)',
    '[✓] Do step 1',
    '[→] Do step 2',
    '[ ] Do step 3',
    '[-] Do step 4',
    '[!] Do step 5',
  ]);
});

it('keeps a task on one line', () => expect(formatTodos(tasks('.', [['a\n[✓] b']])).split('\n')).toHaveLength(2));

it('says 100% only when all is done', () => expect(formatTodos(tasks(marksAt(1000, 999)))).toContain('(99%)'));

it('reminds only when tasks are pending and none is active', () => {
  expect(['', 'x.', '>.', 'xx', 'x!'].filter((marks) => reminder(tasks(marks)))).toEqual(['x.']);
});
