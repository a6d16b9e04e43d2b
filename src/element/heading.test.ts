import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { headingOf } from './heading.ts';
import { defaultLabels } from './labels.ts';
import { nextPlan, NO_PLAN } from './plan.ts';

it.each([
  ['x>.', false, undefined, undefined],
  ['x-', false, 'All done', undefined],
  ['x>.', true, 'Doing step 2', 'in_progress'],
  ['!>', true, 'Doing step 2', 'in_progress'],
  ['x!', true, 'Blocked: Do step 2', 'blocked'],
  ['!.', true, undefined, undefined],
  ['-x', true, 'All done', 'completed'],
  ['--', true, undefined, undefined],
])('%s, with collapsed %s, reads %s', (marks, collapsed, text, look) => {
  const { rows } = nextPlan(NO_PLAN, { todos: tasks(marks), idle: false });
  const heading = headingOf(rows, collapsed, defaultLabels);
  expect([heading.text, heading.row?.look]).toEqual([text, look]);
});
