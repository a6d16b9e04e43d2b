import { button, finished, messageBox, press, reachApproval, say, startChat } from './demo-support.ts';
import { expect, expectAccessible, expectCaptions, expectMarks, rowsOf, test } from './support/test.ts';

test('plays the blocker story on its own, waits for approval, and goes on to a second plan', async ({ page, site }) => {
  await reachApproval(page, site);
  await expect(page.getByRole('alert')).toHaveText('Asks to run npm run migrate');
  await expectMarks(page, 'x>...');
  await press(page, 'Allow');
  await finished(page, 'the help page explains it');
  await expectMarks(page, 'xxx');
  await expectCaptions(page, ['Find the help page for orders', 'Describe each column', 'Add a line to the changelog']);
  await expect(page.getByRole('article')).toContainText('Ran npm run migrate');
});

test('an approval can be denied from the collapsed panel', async ({ page, site }) => {
  await reachApproval(page, site);
  await page.locator('todo-panel').getByRole('button', { expanded: true }).click();
  await press(page, 'Deny');
  await finished(page, 'Not allowed to run npm run migrate');
  await finished(page, 'No index, then');
});

test('shows the tool and a timer under the active task, until the run ends', async ({ page, site }) => {
  await reachApproval(page, site);
  const detail = page.locator('todo-panel [slot=detail]');
  await expect(detail).toContainText('npm run migrate');
  await expect(detail.getByRole('timer')).toBeVisible();
  await expect(detail.getByRole('timer')).not.toHaveText('0:00');
  await press(page, 'Stop');
  await expectMarks(page, 'x=...');
  await expect(detail).toBeHidden();
  await expect(button(page, 'Allow')).toBeHidden();
});

test('a reload during an approval keeps the list, and Continue asks again', async ({ page, site }) => {
  await reachApproval(page, site);
  await page.reload();
  await expectMarks(page, 'x=...');
  await press(page, 'Continue');
  await expect(button(page, 'Allow')).toBeVisible();
  await expectMarks(page, 'x>...');
});

test('a message sent while a tool waits ends that run, and its own runs undisturbed', async ({ page, site }) => {
  await reachApproval(page, site);
  await press(page, 'A stall');
  await finished(page, 'The notes are written');
  await expectMarks(page, 'xxx');
  await expect(page.getByRole('article').first()).toContainText('Did not get to run npm run migrate');
});

test('a dismissed panel hands on the focus, and is back when the work goes on', async ({ page, site }) => {
  await reachApproval(page, site);
  await press(page, 'Stop');
  await press(page, 'Close');
  await expect(rowsOf(page).first()).toBeHidden();
  await expect(messageBox(page)).toBeFocused();
  await press(page, 'Continue');
  await expect(button(page, 'Allow')).toBeVisible();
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
  await expect(
    page.locator('todo-panel').getByText('Work out what “Paint the <b>fence</b> green” needs'),
  ).toBeVisible();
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
  await press(page, '40 tasks');
  await finished(page, 'All forty checks');

  await page.getByRole('button', { name: 'Edit' }).last().click();
  await page.getByLabel('Edited message').fill('Why?');
  await press(page, 'Save');
  await finished(page, 'I cannot answer that');
  await expectMarks(page, 'xxx');

  await press(page, 'Previous branch');
  await expectMarks(page, 'x'.repeat(40));
  await page.reload();
  await expectMarks(page, 'x'.repeat(40));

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

test('the results of tools are in the inspector and not in the chat', async ({ page, site }) => {
  await startChat(page, site);
  await press(page, 'A refusal');
  await finished(page, 'Both menus are ready');
  await expect(page.getByRole('article')).not.toContainText(/List saved|Error:|The file was changed/);
  await press(page, 'Inspector');
  await expect(page.getByRole('region', { name: 'Stored history' })).toContainText(
    /Error:.*List saved.*file was changed/s,
  );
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
