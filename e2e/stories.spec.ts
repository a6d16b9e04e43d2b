import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { serve } from './support/serve.ts';
import { expect, expectAccessible, expectMarks, test } from './support/test.ts';

const entries = Object.values(JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries);
const stories = entries.filter(({ type }) => type === 'story');

const DRAWN = '[part=frame], [part=chip], ol';

const storyUrl = (site, id, args = '') =>
  `${site}storybook/iframe.html?id=${id}&globals=a11y.manual:!true&args=${args}`;
const docsUrl = (site, name) => `${site}storybook/iframe.html?id=${name}--docs&viewMode=docs&globals=a11y.manual:!true`;

/** Opens a story with the sidebar and the controls around it, and returns its frame. */
async function openWithControls(page, site, id) {
  await page.goto(`${site}storybook/?path=/story/${id}&globals=a11y.manual:!true`);
  const story = page.frameLocator('#storybook-preview-iframe');
  await expect(story.locator('.page').locator(DRAWN)).toBeVisible();
  return story;
}

/** Presses "Show code" under a story of a docs page, and reads it. */
async function shownCode(block) {
  await block.getByText('Show code').click();
  const code = block.locator('pre.prismjs');
  await expect(code).toContainText('todo-');
  return code.textContent();
}

/** A page that mounts a React file, as an app would. */
async function reactPage(code) {
  const mount = `import { createRoot } from 'react-dom/client';
    createRoot(document.body.appendChild(document.createElement('div'))).render(<Plan />);`;
  const stdin = { contents: code + mount, loader: 'tsx', resolveDir: 'stories' };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, minify: true, jsx: 'automatic' });
  return `<script>${outputFiles[0].text}</script>`;
}

/** Serves a page that has nothing but this HTML and the catalog's text colour, beside `cdn.js`. */
const servePasted = (html) =>
  serve(({ url }) => {
    const [type, body] =
      url === '/cdn.js'
        ? ['text/javascript', readFileSync('site/storybook/cdn.js')]
        : ['text/html; charset=utf-8', `<!doctype html><body style="color: #1a1b1f">${html}`];
    return new Response(body, { headers: { 'content-type': type } });
  });

/** What is drawn in a box: its roles and texts, and the style of each part. */
async function pictureOf(box) {
  const styles = await box.locator('[part]:not([part=detail])').evaluateAll((parts) =>
    parts.map((part) => {
      const { color, backgroundColor, borderRadius, fontStyle, direction } = getComputedStyle(part);
      const symbol = getComputedStyle(part, '::before').content;
      return [part.part.value, color, backgroundColor, borderRadius, fontStyle, direction, symbol].join(' ');
    }),
  );
  return { tree: await box.ariaSnapshot(), styles };
}

async function expectPasteToDraw(page, html, box) {
  const server = await servePasted(html);
  await page.goto(server.url);
  await expect(page.locator(DRAWN).first()).toBeAttached();
  const compare = async () => expect(await pictureOf(page.locator('body'))).toEqual(await pictureOf(box));
  await expect(compare).toPass({ intervals: [100], timeout: 15_000 });
  server.close();
}

const blockOf = (page, id) => page.locator(`.sb-anchor[id$="--${id}"]`);

/** The box of a story on a docs page, once it is drawn. A story with a modal overlay has a frame of its own. */
async function boxOf(block) {
  await block.scrollIntoViewIfNeeded();
  const isFramed = await block.locator('iframe').count();
  const box = (isFramed ? block.frameLocator('iframe') : block).locator('.page');
  await expect(box.locator(DRAWN).first()).toBeAttached();
  return box;
}

for (const docs of entries.filter(({ type }) => type === 'docs')) {
  const name = docs.id.replace('--docs', '');
  const ids = stories.filter(({ title }) => title === docs.title).map(({ id }) => id);

  test(`the code of each story in ${docs.title} draws that story when pasted`, async ({ page, context, site }) => {
    test.slow();
    await page.goto(docsUrl(site, name));
    const plainPage = await context.newPage();
    for (const id of ids) {
      await test.step(id, async () => {
        const block = blockOf(page, id);
        const code = await shownCode(block);
        await expectPasteToDraw(plainPage, name === 'react' ? await reactPage(code) : code, await boxOf(block));
      });
    }
  });

  test(`the stories in ${docs.title} have no axe findings, light and dark`, async ({ page, site }) => {
    await page.goto(docsUrl(site, name));
    for (const id of ids) await boxOf(blockOf(page, id));
    for (const frame of page.frames()) {
      await expectAccessible(frame, '.page');
      await frame.locator('.page').evaluateAll((boxes) => boxes.forEach((box) => box.classList.add('dark')));
      await expectAccessible(frame, '.page');
    }
  });
}

test('the code keeps the values of the controls, quotes and markup included', async ({ page, context, site }) => {
  await page.goto(docsUrl(site, 'panel'));
  const block = page.locator('.sb-anchor').first();
  const content = `Don't read "&amp;" or </script> as [{"markup"},{"":1}]`;
  const control = (name) => page.locator('.docblock-argstable-body tr', { hasText: new RegExp(`^${name}`) });
  await control('labels').getByText('Set object').click();
  for (const [name, value] of Object.entries({ todos: [{ content, status: 'pending' }], labels: { title: content } })) {
    await control(name).getByRole('switch').check();
    await control(name).locator('textarea').fill(JSON.stringify(value));
    await control(name).locator('textarea').blur();
  }
  await control('--todo-radius').getByText('Set number').click();
  await expect(block.locator('[part=frame]')).toHaveCSS('border-radius', '0px');
  await expect(block.getByRole('list', { name: content }).getByRole('listitem')).toHaveText([content]);
  await expectPasteToDraw(await context.newPage(), await shownCode(block), block.locator('.page'));
});

const REFERENCE = {
  panel: ['activeForm?', 'cancelled', 'empty', 'renderText', 'todo-dismiss', 'automatic', 'actions', '--todo-accent'],
  chip: ['count', 'close()', 'show()'],
  react: ['defaultCollapsed?', 'onTodoToggle?', 'onTodoDismiss?', 'renderMarker?', 'caption'],
};

for (const [name, cells] of Object.entries(REFERENCE)) {
  test(`the ${name} page explains each name in its reference`, async ({ page, site }) => {
    await page.goto(docsUrl(site, name));
    const rows = page.locator('#reference ~ * tbody tr');
    await expect(rows.first()).toBeVisible();
    expect(await rows.locator('td:first-child code').allTextContents()).toEqual(expect.arrayContaining(cells));
    const unexplained = rows.filter({ has: page.locator('td:last-child', { hasNotText: /\w/ }) });
    expect(await unexplained.allTextContents()).toEqual([]);
  });
}

test('a docs page offers cdn.js', async ({ page, site }) => {
  await page.goto(docsUrl(site, 'themes'));
  const link = page.getByRole('link', { name: 'cdn.js' });
  await expect(link).toHaveAttribute('download');
  const response = await page.request.get(await link.evaluate(({ href }) => href));
  expect(await response.text()).toContain('createTodoStore');
});

test('the chip page shows Open open, in its own colours, and is itself not blocked', async ({ page, site }) => {
  await page.goto(`${docsUrl(site, 'chip')};page:dark`);
  await page.locator('#iframe--chip--open').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('#iframe--chip--open').locator('.dark').getByRole('dialog')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the chip has theme controls', async ({ page, site }) => {
  const story = await openWithControls(page, site, 'chip--closed');
  const field = page.getByRole('row', { name: /^--todo-background/ }).getByRole('textbox');
  await field.pressSequentially('red');
  await expect(story.locator('[part=chip]')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
});

for (const theme of ['terminal', 'paper', 'bare']) {
  test(`${theme} styles the chip's overlay as it does the panel`, async ({ page, site }) => {
    await page.goto(storyUrl(site, `themes--${theme}`));
    await page.locator('[part=chip]').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(7);
    const stylesIn = async (tag) => (await pictureOf(page.locator(`${tag} [part=list]`))).styles;
    await expect.poll(() => stylesIn('todo-status')).toEqual(await stylesIn('todo-panel'));
  });
}

test('terminal has a symbol for a paused task, also when collapsed', async ({ page, site }) => {
  await page.goto(storyUrl(site, 'themes--terminal', 'idle:!true;collapsed:!true'));
  const markers = page.locator('[part~=marker][part~=paused]');
  const read = (all) => all.map((marker) => getComputedStyle(marker, '::before').content);
  await expect.poll(() => markers.evaluateAll(read)).toEqual(['"‖"', '"‖"']);
});

test('a link keeps the values of the controls', async ({ page, site }) => {
  const args = 'idle:!true;whenDone:hide;todos[0].status:blocked;labels.title:Plan';
  await page.goto(storyUrl(site, 'panel--running', `${args};--todo-accent:!hex(ff0000);--todo-radius:3`));
  await expectMarks(page, '!xx=...');
  await expect(page.locator('todo-panel')).toHaveAttribute('when-done', 'hide');
  await expect(page.getByRole('list')).toHaveAccessibleName('Plan');
  await expect(page.locator('[part=bar]')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await expect(page.locator('[part=frame]')).toHaveCSS('border-radius', '3px');
});

test('a click on the header reaches the control, Actions and the address, and keeps focus', async ({ page, site }) => {
  const story = await openWithControls(page, site, 'panel--running');
  const header = story.locator('[part=header]');
  await header.click();
  await expect(page.locator('input[name=collapsed]')).toBeChecked();
  await expect(header).toBeFocused();
  await page.getByRole('tab', { name: /Actions/ }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/todo-toggle.*collapsed: true/);
  await expect(page).toHaveURL(/collapsed:!true/);
  await page.reload();
  await expect(header).toHaveAttribute('aria-expanded', 'false');
});

test('Step Through keeps its place when a control or the page changes', async ({ page, site }) => {
  const story = await openWithControls(page, site, 'motion--step-through');
  await expect(story.getByText('The model plans')).toBeVisible();
  await story.getByRole('button', { name: 'Next' }).click();
  await page.locator('input[name=idle]').press('Space');
  await page.getByRole('button', { name: /light/ }).click();
  await page.getByRole('option', { name: 'dark' }).click();
  await expectMarks(story.locator('.dark'), '=...');
});

test('Dismissible hides the panel, moves focus, and comes back with a change', async ({ page, site }) => {
  await page.goto(storyUrl(site, 'panel--dismissible'));
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('list')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(4);
});
