// The slots, the render functions and `dismissible`.
import { elementTest as test, expect, expectAccessible, expectCaptions, rowsOf } from './support/test.ts';

const fillSlots = () =>
  panel.append(
    create('b', { slot: 'title', textContent: 'Our plan' }),
    create('button', { slot: 'actions', textContent: 'Clear' }),
    create('a', { slot: 'detail', textContent: 'Reading a file', href: '#file' }),
    create('small', { slot: 'footer', textContent: 'Updated now' }),
  );

test('each slot has its place, and axe finds nothing', async ({ page }) => {
  await page.evaluate(fillSlots);
  await page.evaluate(() => show('x>.'));
  const tops = [];
  for (const text of ['Our plan', 'Doing step 2', 'Reading a file', 'Do step 3', 'Updated now']) {
    tops.push((await page.getByText(text, { exact: true }).boundingBox()).y);
  }
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  await expectAccessible(page);
});

test('collapsed, the actions stay and do not toggle, and the title yields', async ({ page }) => {
  await page.evaluate(fillSlots);
  await page.evaluate(() => ((panel.collapsed = true), show('x>.')));
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page.getByRole('button', { expanded: false })).toContainText('Doing step 2');
  await expect(page.getByText('Our plan')).toBeHidden();
  await expect(page.getByText('Updated now')).toBeHidden();
});

test('a long collapsed caption gives way before the actions wrap', async ({ page }) => {
  const [allow, deny] = await page.evaluate(async () => {
    const buttons = ['Allow', 'Deny'].map((textContent) => create('button', { textContent }));
    panel.appendChild(create('span', { slot: 'actions' })).append(buttons[0], ' ', buttons[1]);
    panel.collapsed = true;
    await show(tasks('>', [['Mix', 'Mixing well. '.repeat(8)]]));
    return buttons.map(topOf);
  });
  expect(deny).toBe(allow);
});

test('the detail keeps focus from row to row, and hides with no active task', async ({ page }) => {
  await page.evaluate(fillSlots);
  await page.evaluate(() => show('>.'));
  await page.getByRole('link').focus();
  await page.evaluate(() => show('x>'));
  await expect(page.getByRole('link')).toBeFocused();
  await page.evaluate(() => show('x.'));
  await expect(page.getByText('Reading a file')).toBeHidden();
});

test('an empty detail takes no room, and rows and height ease when it is filled', async ({ page }) => {
  const { plain, frames } = await page.evaluate(async () => {
    await show('>.');
    const measure = () => [panel.offsetHeight, Math.round(topOf(rows()[1]))];
    const before = measure();
    const detail = panel.appendChild(create('div', { slot: 'detail' }));
    await rest();
    detail.textContent = 'Reading a file';
    await Promise.resolve().then(() => panel.updateComplete);
    return { plain: before, frames: film(measure) };
  });
  expect(frames[0]).toEqual(plain);
  for (const at of [0, 1]) expect(new Set(frames.map((frame) => frame[at])).size).toBeGreaterThan(4);
});

test("a render function gets the app's own task, its look and our caption", async ({ page }) => {
  await page.evaluate(() => {
    const todos = tasks('x>').map((todo, at) => ({ ...todo, ticket: `T-${at}` }));
    Object.assign(panel, { store: undefined, todos, renderText: (todo, ...rest) => [todo.ticket, ...rest].join(' ') });
  });
  await expectCaptions(page, ['T-0 completed Do step 1', 'T-1 in_progress Doing step 2']);
});

test('a string stays text, and undefined, null and false give our caption', async ({ page }) => {
  await page.evaluate(() => {
    panel.renderText = (_, look) => ({ completed: '<img src=x>', blocked: null, cancelled: false })[look];
    return show('x!-.');
  });
  await expectCaptions(page, ['<img src=x>', 'Do step 2', 'Do step 3', 'Do step 4']);
});

test('a render function that throws is reported, and our caption shows', async ({ page }) => {
  const reported = await page.evaluate(async () => {
    const errors = [];
    console.error = ({ message }) => errors.push(message);
    panel.renderText = () => JSON.parse('{');
    return show('.').then(() => errors.length);
  });
  expect(reported).toBe(1);
  await expectCaptions(page, ['Do step 1']);
});

test("a node is in the page's DOM, keeps focus when its row moves, and goes with it", async ({ page }) => {
  await page.evaluate(
    () => ((panel.renderText = (todo) => create('button', { textContent: todo.content })), show('...')),
  );
  await page.getByRole('button', { name: 'Do step 3' }).focus();
  await page.evaluate(() => show(tasks('...').reverse()));
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Do step 3');
  await page.evaluate(() => show('.'));
  expect(await page.evaluate(() => panel.querySelectorAll('button').length)).toBe(1);
});

test("a row with the app's own content does not blink when its status changes", async ({ page }) => {
  const opacities = await page.evaluate(async () => {
    panel.renderText = (todo) => todo.content;
    await show('>.').then(() => write('x>'));
    return film(() => rows().map(opacityOf)).flat();
  });
  expect(Math.min(...opacities)).toBe(1);
});

test("the app's marker keeps our words, and comes to the collapsed header", async ({ page }) => {
  await page.evaluate(() => ((panel.renderMarker = (_, look) => look === 'in_progress' && '▶'), show('x>')));
  const marker = rowsOf(page).last().getByRole('img', { name: 'In progress' });
  await expect(marker).toHaveAttribute('part', 'marker in_progress');
  expect(await page.evaluate(() => spinners().length)).toBe(0);
  await page.evaluate(() => rest((panel.collapsed = true)));
  await expect(page.getByText('▶')).toBeVisible();
});

test('the chip calls its render functions only while its overlay is open', async ({ page }) => {
  await page.evaluate(() => ((chip.renderText = ({ content }) => `Own ${content}`), show('>')));
  await expect(page.getByText('Own Do step 1')).toHaveCount(0);
  await page.evaluate(() => chip.show());
  await expect(page.getByText('Own Do step 1')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Own Do step 1')).toHaveCount(0);
});

test('a list at rest can be dismissed, until it changes', async ({ page }) => {
  const close = page.getByRole('button', { name: 'Close' });
  await page.evaluate(() =>
    document.addEventListener('todo-dismiss', ({ target }) => (window.heard = target.localName)),
  );
  await page.evaluate(() => ((panel.dismissible = true), show('x>')));
  await expect(close).toHaveCount(0);
  await page.evaluate(() => store.stop());
  await close.click();
  await expect(page.locator('todo-panel')).toBeHidden();
  expect(await page.evaluate(() => window.heard)).toBe('todo-panel');
  await page.evaluate(() => show('xx'));
  await expect(close).toBeVisible();
});
