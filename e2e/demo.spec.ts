import { expect, expectAccessible, expectMarks, rowsOf, test } from './support/test.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const finished = (page, text) => expect(page.getByText(text).last()).toBeVisible();

async function say(page, text) {
  await page.getByLabel('Message', { exact: true }).pressSequentially(text);
  await page.keyboard.press('Enter');
}

async function startChat(page, site, speed = 30) {
  await page.goto(`${site}?speed=${speed}`);
  await press(page, 'New chat');
}

test('plays the blocker story on its own', async ({ page, site }) => {
  await page.goto(`${site}?speed=30`);
  await finished(page, 'the tests pass');
  await expectMarks(page, 'xxxxxxx');
  await expect(rowsOf(page).nth(1)).toHaveText('Index orders by date');
});

for (const [story, evidence, marks] of [
  ['A refusal', 'That was refused', 'xxx'],
  ['A stall', 'A reminder tells me', 'xxx'],
  ['A sloppy call', 'repaired and not refused', 'xxx'],
  ['40 tasks', 'All forty checks', 'x'.repeat(40)],
  ['A simple question', 'No list is needed', ''],
]) {
  test(`plays "${story}"`, async ({ page, site }) => {
    await startChat(page, site);
    await press(page, story);
    await finished(page, evidence);
    await expectMarks(page, marks);
  });
}

test('makes a plan of anything typed', async ({ page, site }) => {
  await startChat(page, site);
  await say(page, 'Paint the <b>fence</b> green');
  await expectMarks(page, 'xxx');
  await expect(rowsOf(page).first()).toContainText('Paint the <b>fence</b> green');
});

test('Stop in mid-call rolls the list back, and Continue goes on', async ({ page, site }) => {
  await startChat(page, site, 1);
  await press(page, '40 tasks');
  // Pressed from inside the page, so that it lands while the second call is still being written.
  await page.waitForFunction(() => {
    if (!document.querySelector('todo-panel').shadowRoot.querySelector('[part~=completed]')) return false;
    [...document.querySelectorAll('button')].find((button) => button.textContent === 'Stop').click();
    return true;
  });
  await expectMarks(page, `=${'.'.repeat(39)}`);
  await press(page, 'Continue');
  await expectMarks(page, /^x/);
});

test('the panel is right after a retry, an edit, a branch switch and a reload', async ({ page, site }) => {
  await startChat(page, site);
  await press(page, 'A stall');
  await finished(page, 'The notes are written');
  await press(page, 'A blocker');
  await finished(page, 'the tests pass');

  await page.getByRole('button', { name: 'Edit' }).last().click();
  await page.getByLabel('Edited message').fill('Why?');
  await press(page, 'Save');
  await finished(page, 'I cannot answer that');
  await expectMarks(page, 'xxx');

  await press(page, 'Previous branch');
  await expectMarks(page, 'xxxxxxx');
  await page.reload();
  await expectMarks(page, 'xxxxxxx');

  await page.getByRole('button', { name: 'Retry' }).first().click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await expectMarks(page, 'xxx');
});

test('the chip counts, and /todos opens the overlay', async ({ page, site }) => {
  await startChat(page, site);
  await press(page, 'A stall');
  await expect(page.locator('footer [part=chip]')).toHaveText('☑ 3/3');
  await say(page, '/todos');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
});

test('the inspector shows the reminder in the request and not in the history', async ({ page, site }) => {
  await startChat(page, site);
  await press(page, 'A stall');
  await finished(page, 'The notes are written');
  await press(page, 'Inspector');
  await expect(page.getByRole('region', { name: 'Last request' }).locator('mark')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Stored history' })).toContainText('tool_result');
  await expect(page.getByRole('region', { name: 'Stored history' })).not.toContainText('system-reminder');
});

for (const [name, tag] of Object.entries({ light: [], dark: '@dark' })) {
  test(`fits a phone and passes axe, ${name}`, { tag }, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await startChat(page, site);
    await press(page, 'A refusal');
    await finished(page, 'Both menus are ready');
    await expectAccessible(page);
    await expect(page.locator('footer')).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  });
}

test('links to the catalog', async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole('link', { name: 'Catalog' }).click();
  await expect(page.frameLocator('#storybook-preview-iframe').locator('[part=frame]').first()).toBeVisible();
});
