import { execFileSync } from 'node:child_process';
import { tasks } from '../mocks/plans.ts';
import { expect, expectCaptions, expectMarks, test } from './support/test.ts';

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

const openView = (open, name) => open('e2e/pages/react-views.tsx', { query: `?${name}` });
const show = (page, marks, props) => page.evaluate((all) => show(all), { todos: tasks(marks), ...props });

test("each caption is in the page's DOM, once", async ({ page, open }) => {
  await openView(open, 'Plain');
  await show(page, '>.');
  await show(page, 'x>');
  expect(await page.locator('main').textContent()).toBe('Do step 1Doing step 2');
  await expect(page.getByText('Doing step 2')).toBeVisible();
});

test('rows glide from where they were, though React changes their text first', async ({ page, open }) => {
  await openView(open, 'Plain');
  await page.evaluate(() => show({ todos: tasks('>.', [['Check', 'Checking it well. '.repeat(9)]]) }));
  const { y } = await page.getByText('Do step 2').boundingBox();
  const start = await page.evaluate(async () => {
    const panel = document.querySelector('todo-panel');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    show({ todos: tasks('x.', [['Check']]) });
    await panel.updateComplete;
    return panel.lastElementChild.getBoundingClientRect().top;
  });
  expect(Math.abs(start - y)).toBeLessThan(1.5);
});

test('what a render function returns keeps its context, state and focus when its row moves', async ({ page, open }) => {
  await openView(open, 'Votes');
  await show(page, '...');
  await page.getByRole('button', { name: 'Blue Do step 1 0' }).click();
  await show(page, '', { todos: tasks('...').reverse() });
  await expectCaptions(page, ['Blue Do step 3 0', 'Blue Do step 2 0', 'Blue Do step 1 1']);
  await expect(page.getByRole('button', { name: 'Blue Do step 1 1' })).toBeFocused();
});

test("the chip's render functions run only while its overlay is open", async ({ page, open }) => {
  await openView(open, 'Chip');
  await show(page, '>');
  await expect(page.getByText('Blue Do step 1')).toHaveCount(0);
  await page.getByRole('button').click();
  await expect(page.getByText('Blue Do step 1')).toBeVisible();
});

test("a panel hears its own events, and not a nested panel's", async ({ page, open }) => {
  await openView(open, 'Nested');
  await show(page, '>', { idle: true });
  await page.getByRole('button', { name: 'Subagent' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await page.evaluate(() => heard)).toEqual(['dismiss']);
});

test('defaultCollapsed leaves the rest to the user', async ({ page, open }) => {
  await openView(open, 'Plain');
  await show(page, '>.', { defaultCollapsed: true });
  await page.getByRole('button', { expanded: false }).click();
  await show(page, 'x>', { defaultCollapsed: true });
  await expect(page.getByText('Do step 1')).toBeVisible();
});

test('a controlled `collapsed` keeps step with whenDone', async ({ page, open }) => {
  await openView(open, 'Controlled');
  for (const [marks, expanded] of [
    ['>', true],
    ['x', false],
    ['x', false],
    ['x>', true],
  ]) {
    await show(page, marks, { whenDone: 'collapse' });
    await expect(page.getByRole('button', { expanded })).toBeVisible();
  }
});

test("useTodoRows keeps an app's own nodes through inserts and rewordings", async ({ page, open }) => {
  await openView(open, 'OwnList');
  const rows = await page.evaluate(() => {
    show({ todos: tasks('>.', [['Mix the dough'], ['Bake the loaf']]) });
    const before = [...document.querySelectorAll('p')];
    show({ todos: tasks('x>.', [['Mix the dough'], ['Knead'], ['Bake the loaf well']]), idle: true });
    return [...document.querySelectorAll('p')].map((row) => `${before.indexOf(row)} ${row.textContent}`);
  });
  expect(rows).toEqual(['0 completed Mix the dough', '-1 paused Knead', '1 pending Bake the loaf well']);
});
