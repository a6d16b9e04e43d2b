// The demo's own chat: its editor, focus, scrolling and layout.
import { button, finished, messageBox, press, reachApproval, say, startChat } from './demo-support.ts';
import { expect, expectAccessible, rowsOf, test } from './support/test.ts';

const editor = (page) => page.getByLabel('Edited message');

test('Edit refuses a blank message, and Escape leaves it', async ({ page, site }) => {
  await reachApproval(page, site);
  await press(page, 'Edit');
  await editor(page).fill('   ');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Edit')).toBeFocused();
  await expect(page.getByRole('article')).toContainText('Add a CSV export');
});

test('focus stays at the message after Save, and at the last branch', async ({ page, site }) => {
  await reachApproval(page, site);
  await press(page, 'Edit');
  await editor(page).fill('Why?');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Edit')).toBeFocused();
  await button(page, 'Previous branch').press('Enter');
  await finished(page, '1 of 2');
  await expect(button(page, 'Previous branch')).toBeFocused();
});

test('focus goes to the message box after Stop, Continue and Allow', async ({ page, site }) => {
  await reachApproval(page, site);
  for (const name of ['Stop', 'Continue', 'Allow']) {
    await button(page, name).press('Enter');
    await expect(messageBox(page)).toBeFocused();
  }
});

test('a double click posts a story once', async ({ page, site }) => {
  await startChat(page, site);
  // On a busy machine, the two clicks could be too far apart.
  await page.clock.setFixedTime(Date.now());
  await button(page, 'A stall').dblclick();
  await finished(page, 'The notes are written');
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('a message sent while scrolled up comes into view', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await reachApproval(page, site);
  await page.getByText('An agent’s plan, live.').scrollIntoViewIfNeeded();
  await expect(page.getByRole('alert')).not.toBeInViewport();
  await say(page, 'Why?');
  await expect(page.getByText('I cannot answer that')).toBeInViewport();
});

for (const [width, height] of [
  [844, 340],
  [320, 480],
]) {
  test(`the chat and the active task are both in view at ${width}×${height}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await reachApproval(page, site);
    for (const part of [page.getByRole('alert'), rowsOf(page).nth(1), button(page, 'Allow'), page.locator('footer')])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await expectAccessible(page);
  });
}

test('every control on a phone is at least 44 px each way', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await reachApproval(page, site);
  const findSmall = (controls) =>
    controls
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((el) => el.outerHTML);
  const controls = page.locator('a, button, input').filter({ visible: true });
  expect(await controls.evaluateAll(findSmall)).toEqual([]);

  await press(page, 'Retry');
  await expect(button(page, 'Allow')).toBeVisible();
  await press(page, 'Stop');
  await press(page, 'Model: scripted');
  expect(await controls.evaluateAll(findSmall)).toEqual([]);
});
