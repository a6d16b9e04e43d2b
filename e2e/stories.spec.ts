import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/test.ts';

const entries = Object.values(JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries);

for (const { id } of entries.filter(({ type }) => type === 'story')) {
  test(`${id} opens with no axe findings, light and dark`, async ({ page, site }) => {
    for (const theme of ['light', 'dark']) {
      await page.goto(`${site}storybook/iframe.html?id=${id}&globals=page:${theme};a11y.manual:!true`);
      await expect(page.locator(`.${theme} :is([part=frame], [part=chip])`).first()).toBeAttached();
      await expectAccessible(page);
    }
  });
}

test('the API table comes from the manifest', async ({ page, site }) => {
  await page.goto(`${site}storybook/iframe.html?id=panel--docs&viewMode=docs`);
  for (const name of ['todo-toggle', '--todo-accent', 'marker'])
    await expect(page.getByRole('cell', { name, exact: true })).toBeVisible();
});
