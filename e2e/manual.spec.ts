// The manual's snippets that no other browser test runs.
import { expect, expectMarks, rowsOf, test } from './support/test.ts';

test("the README's first example shows a running task", async ({ page, open }) => {
  await open('docs/snippets/quick-start.ts');
  await expect(rowsOf(page)).toHaveText(['Running the tests']);
});

test('the theming example restyles the panel', async ({ page, open }) => {
  await open('e2e/pages/react.tsx', { policy: '' });
  await page.addStyleTag({ path: 'docs/snippets/theme.css' });
  await page.evaluate(() => write('x.'));
  await expectMarks(page, 'x.');
  await expect(page.locator('todo-panel [part=bar]')).toHaveCSS('background-color', 'rgb(0, 128, 128)');
  await expect(rowsOf(page).first()).toHaveCSS('text-decoration-line', 'line-through');
});

test('the render function example shows a file as code', async ({ page, open }) => {
  await open('e2e/pages/render-text.ts', { body: '<todo-panel></todo-panel>' });
  await expect(page.locator('code')).toHaveText(['src/main.ts']);
  await expect(page.getByText('Read the notes')).toBeVisible();
});
