// The recipes of docs/your-app.md. apps.spec.ts runs the one on testing, on the packed package.
import { convertToModelMessages, createUIMessageStreamResponse, isStepCount, streamText, toUIMessageStream } from 'ai';
import { buildSync } from 'esbuild';
import { toTool } from 'todo-panel/ai-sdk';
import { z } from 'zod';
import { page as serverPage } from '../docs/snippets/server-page.ts';
import { tasks } from '../mocks/plans.ts';
import { scriptedModel } from './apps/shadcn/server/model.ts';
import { serve } from './support/serve.ts';
import { expect, expectAccessible, expectMarks, test as base } from './support/test.ts';

const TOOLS = {
  TodoWrite: toTool(),
  build: { inputSchema: z.object({}), execute: () => new Promise(() => {}) },
  deploy: { inputSchema: z.object({}), execute: () => 'Deployed.' },
};

const test = base.extend({
  /** Opens a recipe, whose model takes the given steps in each turn. Resolves to the messages of each request. */
  async recipe({ open }, use) {
    await use(async (name, ...turns) => {
      const requests = [];
      async function api({ messages }) {
        requests.push(messages);
        const { stream } = streamText({
          model: scriptedModel(turns.shift()),
          messages: await convertToModelMessages(messages, { ignoreIncompleteToolCalls: true }),
          tools: TOOLS,
          toolApproval: { deploy: 'user-approval' },
          stopWhen: isStepCount(10),
        });
        return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
      }
      // zod, in the SDK, probes for `eval`.
      const policy = "default-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'";
      await open('e2e/pages/your-app.tsx', { query: `?${name}`, policy, api });
      return requests;
    });
  },
});

const call = (toolName, input = {}) => ({ toolName, input });
const plan = (marks) => call('TodoWrite', { todos: tasks(marks) });
const press = (page, name) => page.getByRole('button', { name }).click();
const write = (page, todos, store = 'agent') =>
  page.evaluate((to) => stores[to.store].tool.execute(to.todos), { store, todos });

/** Waits until each of these texts is drawn below the one before. */
async function expectInOrder(page, ...texts) {
  const topOf = async (text) => (await page.getByText(text, { exact: true }).boundingBox()).y;
  await expect(async () => {
    const tops = await Promise.all(texts.map(topOf));
    expect(tops).toEqual([...new Set(tops)].toSorted((a, b) => a - b));
  }).toPass();
}

test("the shadcn card takes the app's tokens and icons", async ({ page, recipe }) => {
  await recipe('shadcn');
  await page.addStyleTag({ content: ':root { --card: rgb(250, 250, 240); --primary: teal; --radius: 3px }' });
  await page.addStyleTag({ path: 'docs/snippets/shadcn.css' });
  await write(page, tasks('x>.'));
  await expect(page.locator('[part~=frame]')).toHaveCSS('background-color', 'rgb(250, 250, 240)');
  await expect(page.locator('[part~=frame]')).toHaveCSS('border-radius', '3px');
  await expect(page.locator('[part~=bar]')).toHaveCSS('background-color', 'rgb(0, 128, 128)');
  await expect(page.locator('todo-panel .lucide:visible')).toHaveCount(3);
  await expect(page.getByRole('button', { name: /Plan/ })).toBeVisible();
});

test('the running tool counts seconds under the active task, until Stop', async ({ page, recipe }) => {
  await recipe('running-tool', [plan('x>.'), call('build')]);
  await press(page, 'Send');
  await expect(page.getByRole('timer')).toHaveText(/^[1-9]\d* s$/);
  await expectInOrder(page, 'Doing step 2', /^build/, 'Do step 3');
  await press(page, 'Stop');
  await expect(page.getByRole('timer')).toHaveCount(0);
});

for (const [button, approved] of [
  ['Allow deploy', true],
  ['Deny', false],
]) {
  test(`${button} answers an approval from the collapsed header`, async ({ page, recipe }) => {
    const requests = await recipe('approval', [plan('x>'), call('deploy')], [plan('xx'), 'Done.']);
    await press(page, 'Send');
    await expectMarks(page, 'x=');
    await press(page, /Tasks/);
    await press(page, button);
    await expect(page.getByRole('button', { name: /All done/ })).toHaveAttribute('aria-expanded', 'false');
    expect(requests[1].at(-1).parts.at(-1).approval.approved).toBe(approved);
    await expect(page.getByRole('button', { name: button })).toHaveCount(0);
  });
}

test("a subagent's plan shows under the active task until it is done", async ({ page, recipe }) => {
  await recipe('subagent');
  await write(page, tasks('>.'));
  await write(page, tasks('>', [['Search the logs']]), 'subagent');
  await expectInOrder(page, 'Doing step 1', 'Search the logs', 'Do step 2');
  await expectAccessible(page);
  await write(page, tasks('x', [['Search the logs']]), 'subagent');
  await expect(page.getByRole('button', { name: /Subagent|All done/ })).toBeHidden();
});

test('Skip interrupts the run and tells the model, whose next write cancels the row', async ({ page, recipe }) => {
  const requests = await recipe('skip', [plan('>..'), call('build')], [plan('>-.'), call('build')]);
  await press(page, 'Send');
  await expectMarks(page, '>..');
  await press(page, 'Skip Do step 2');
  await expectMarks(page, '>-.');
  expect(requests[1].at(-1).parts[0].text).toContain('Cancel the task "Do step 2"');
  await expect(page.getByRole('button', { name: /Skip/ })).toHaveText(['Skip']);
});

test("an app's own list keeps a row's node when the task moves and is reworded", async ({ page, recipe }) => {
  await recipe('own-list');
  await write(page, tasks('>.', [['Mix the dough'], ['Bake the loaf']]));
  const row = await page.getByText('Bake the loaf').elementHandle();
  await write(page, tasks('x>.', [['Mix the dough'], ['Knead', 'Kneading'], ['Bake the loaf well']]));
  await expect(page.getByRole('listitem')).toHaveText(['✓ Mix the dough', '▶ Kneading', '○ Bake the loaf well']);
  expect(await row.textContent()).toBe('○ Bake the loaf well');
  await expectAccessible(page);
});

test("a server's page shows a model's text as text, with no script of its own", async ({ page }) => {
  const content = `Quote "it" &amp; '><img src=x>`;
  const [script] = buildSync({ entryPoints: ['src/cdn.ts'], bundle: true, write: false, format: 'esm' }).outputFiles;
  const html = serverPage({ todos: tasks('x>', [[content]]), idle: true });
  const { url, close } = await serve((request) => {
    const [type, text] = request.url === '/cdn.js' ? ['text/javascript', script.text] : ['text/html', html];
    return new Response(text, { headers: { 'content-type': type } });
  });
  await page.goto(url).finally(close);
  await expectMarks(page, 'x=');
  await expect(page.getByText(content, { exact: true })).toBeVisible();
});
