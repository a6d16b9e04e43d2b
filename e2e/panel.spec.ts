import { elementTest as test, expect, expectMarks, rowsOf } from './support/test.ts';

const heightOf = (page) => page.evaluate(() => rest().then(() => panel.offsetHeight));
const header = (page) => page.locator('[part=header]');

test('shows captions, count and progress', async ({ page }) => {
  await page.evaluate(() => show('x>.-'));
  await expect(rowsOf(page)).toHaveText(['Do step 1', 'Doing step 2', 'Do step 3', 'Do step 4']);
  await expect(header(page)).toContainText('1/3');
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuetext', '1 of 3 tasks completed');
});

test('comes to rest when the run is over', async ({ page }) => {
  expect(await page.evaluate(() => show('x>').then(() => spinners().length))).toBe(1);
  await page.evaluate(() => store.stop());
  await expectMarks(page, 'x=');
  await expect(rowsOf(page).last()).toHaveText('Do step 2');
  expect(await page.evaluate(() => spinners().length)).toBe(0);
});

test('takes no space with no tasks, margins included', async ({ page }) => {
  await page.evaluate(() => (panel.style.margin = '20px'));
  const chipTop = () => page.evaluate(() => topOf(chip));
  const before = await chipTop();
  await page.evaluate(() => show('>').then(() => show('')));
  expect([await heightOf(page), await chipTop()]).toEqual([0, before]);
});

test('fits seven rows in 270 px', async ({ page }) => {
  await page.evaluate(() => show('xx>....'));
  expect(await heightOf(page)).toBeLessThanOrEqual(270);
  expect(await page.evaluate(() => rows().every(isInView))).toBe(true);
});

test("is laid out the same in a page's centred, pre-formatted text", async ({ page }) => {
  await page.evaluate(() => show(tasks('>', [['A task that wraps. '.repeat(4)]])));
  const height = await heightOf(page);
  await page.evaluate(() => (document.body.style.cssText = 'text-align: center; white-space: pre-wrap'));
  expect(await heightOf(page)).toBe(height);
  await expect(page.locator('[part=text]')).toHaveCSS('text-align', 'start');
});

test('shows markup as text', async ({ page }) => {
  const content = '<img src=x> &amp; <b>bold</b>';
  await page.evaluate((text) => show(tasks('.', [[text]])), content);
  await expect(rowsOf(page)).toHaveText([content]);
});

test('keeps the node of a row that moves and is reworded', async ({ page }) => {
  const sources = await page.evaluate(async () => {
    await show(tasks('..', [['Fix the login form'], ['Ship it']]));
    const before = rows();
    await show(tasks('...', [['Ship it'], ['Order lunch'], ['Fix the broken login form']]));
    return rows().map((row) => before.indexOf(row));
  });
  expect(sources).toEqual([1, -1, 0]);
});

test('keeps its rows in order through shuffles of a long list', async ({ page }) => {
  const [shown, written] = await page.evaluate(async () => {
    const all = tasks('.'.repeat(101));
    const lists = [1, 7, 100, 33, 2].map((stride) => all.map((_, at) => all[(at * stride) % 101]).slice(stride % 40));
    const seen = [];
    for (const list of lists) seen.push(await write(list).then(() => rows().map((row) => row.textContent.trim())));
    return [seen, lists.map((list) => list.map(({ content }) => content))];
  });
  expect(shown).toEqual(written);
});

test('collapses to the active task from the keyboard, and says so', async ({ page }) => {
  await page.evaluate(() => show('x>.'));
  await page.evaluate(() => document.addEventListener('todo-toggle', (event) => (window.toggled = event.collapsed)));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { expanded: false })).toContainText('Doing step 2');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  expect(await page.evaluate(() => [window.toggled, panel.hasAttribute('collapsed')])).toEqual([true, true]);
});

for (const [whenDone, height] of Object.entries({ collapse: 50, hide: 0 })) {
  test(`when-done="${whenDone}" puts a finished plan away, until a new one comes`, async ({ page }) => {
    await page.evaluate((value) => panel.setAttribute('when-done', value), whenDone);
    await page.evaluate(() => show('x>').then(() => show('x-')));
    await expect.poll(() => heightOf(page)).toBeLessThanOrEqual(height);
    await page.evaluate(() => show('>..'));
    expect(await heightOf(page)).toBeGreaterThan(100);
  });
}

test('a toggle by when-done is marked as automatic, and one by the user is not', async ({ page }) => {
  await page.evaluate(async () => {
    window.toggles = [];
    panel.addEventListener('todo-toggle', ({ collapsed, automatic }) => toggles.push([collapsed, automatic]));
    panel.whenDone = 'collapse';
    await show('>').then(() => show('x'));
  });
  await page.getByRole('button', { expanded: false }).click();
  expect(await page.evaluate(() => toggles)).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('leaves a panel that the user collapsed that way for a new plan', async ({ page }) => {
  await page.evaluate(() => ((panel.whenDone = 'collapse'), show('>')));
  await header(page).click();
  await page.evaluate(() => show('x').then(() => show('>.')));
  await expect(header(page)).toHaveAttribute('aria-expanded', 'false');
});

test('follows the active row of a long list without scrolling the page', async ({ page }) => {
  await page.evaluate(() => (panel.style.marginTop = '200vh'));
  for (const active of [900, 903, 12]) {
    await page.evaluate((at) => show(marksAt(1000, at)), active);
    await expect.poll(() => page.evaluate((at) => isInView(rows()[at]), active)).toBe(true);
  }
  expect(await page.evaluate(() => [scrollY, rows().length])).toEqual([0, 1000]);
});

test('yields to a user who scrolls away', async ({ page }) => {
  await page.evaluate(() => show(marksAt(60, 1)));
  await page.getByRole('list').press('End');
  await expect.poll(() => page.evaluate(() => isInView(rows()[59]))).toBe(true);
  await page.evaluate(() => show(marksAt(60, 2)));
  expect(await page.evaluate(() => isInView(rows()[59]))).toBe(true);
});

test('catches up with its store when it is put back', async ({ page }) => {
  await page.evaluate(async () => {
    await show('>.');
    panel.remove();
    await write('x>');
    chip.before(panel);
  });
  await expectMarks(page, 'x>');
});

test('the chip opens a live list, and Escape returns focus', async ({ page }) => {
  await page.evaluate(() => show('x>.'));
  const chip = page.getByRole('button', { name: 'Tasks 1/3' }).last();
  await chip.press('Enter');
  await page.evaluate(() => show('xx>'));
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['Do step 1', 'Do step 2', 'Doing step 3']);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('[part=chip]')).toBeFocused();
});

test('the overlay opens with no tasks, and closes from its backdrop', async ({ page }) => {
  await page.evaluate(() => chip.show());
  await expect(page.getByRole('dialog')).toContainText('No tasks yet');
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toBeHidden();
});
