import { execFileSync } from 'node:child_process';
import { tasks } from '../mocks/plans.ts';
import { expect, expectMarks, test } from './support/test.ts';

test('the wrappers and the hook follow one store', async ({ page, open }) => {
  await open('e2e/pages/react.tsx');
  await page.evaluate(() => write('x>.'));
  await expectMarks(page, 'x>.');
  await page.getByRole('button', { name: 'Now: Do step 2' }).click();
  await expect(page.getByRole('dialog')).toContainText('Doing step 2');
});

test("the user's toggle reaches React, and outlives a render", async ({ page, open }) => {
  await open('e2e/pages/react.tsx');
  await page.evaluate(() => write('>.'));
  await page.getByRole('button', { expanded: true }).click();
  await page.evaluate(() => write('x>'));
  await expect(page.getByRole('button', { expanded: false })).toContainText('Doing step 2');
});

test("the server's HTML holds the tasks, and hydrates cleanly", async ({ page, open }) => {
  const render = `
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { PlanCard } from './docs/snippets/plan-card.tsx';
    process.stdout.write(renderToString(createElement(PlanCard, { input: ${JSON.stringify(tasks('x>.'))} })));`;
  const body = execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', render], {
    encoding: 'utf8',
  });
  expect(body).toContain('Do step 3');
  await open('e2e/pages/hydrate.tsx', { body });
  await page.getByRole('button', { expanded: false }).click();
  await expectMarks(page, 'x=.');
  await expect(page.getByText('Do step 3')).toHaveCount(1);
});

test('the panel follows an assistant-ui thread', async ({ page, open }) => {
  const call = (marks, outcome) => ({
    type: 'tool-call',
    toolCallId: marks,
    toolName: 'TodoWrite',
    args: { todos: tasks(marks) },
    ...outcome,
  });
  const content = [call('>..', { result: 'Saved' }), call('xxx', { result: 'Denied', isError: true }), call('x>.')];
  const setRunning = (isRunning) =>
    page.evaluate((thread) => setThread(thread), { isRunning, messages: [{ id: 'a', role: 'assistant', content }] });
  await open('e2e/pages/assistant-ui.tsx');
  await page.waitForFunction(() => window.setThread);
  await setRunning(true);
  await expectMarks(page, 'x>.');
  await setRunning(false);
  await expectMarks(page, '=..');
});
