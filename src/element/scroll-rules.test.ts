import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { rowToFollow, viewTopFor } from './scroll-rules.ts';

const view = { top: 100, height: 240 };

it('leaves a row that is well in view alone', () => expect(viewTopFor({ top: 200, height: 30 }, view)).toBe(100));

it('centres a row that is near the edge', () => expect(viewTopFor({ top: 305, height: 30 }, view)).toBe(200));

it('shows the start of a row that is taller than the view', () =>
  expect(viewTopFor({ top: 500, height: 300 }, view)).toBe(500));

it('follows the active row, or else the next that needs work', () => {
  const followed = ['.>.', 'x-!.', 'xx'].map((marks) => rowToFollow(tasks(marks))?.content);
  expect(followed).toEqual(['Do step 2', 'Do step 3', undefined]);
});
