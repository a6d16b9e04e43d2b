import { german } from '../docs/snippets/labels.ts';
import { BOTH_ELEMENTS, elementTest as test, expect, expectAccessible, rowsOf } from './support/test.ts';

for (const [name, tag, style] of [
  ['a light page', [], ''],
  ['a dark page', '@dark', ''],
  ['a page that is dark by its colours alone', [], 'background: #111; color: #eee'],
  ['a page with grey text', [], 'color: #5b6270'],
] as const) {
  test(`axe finds nothing on ${name}`, { tag }, async ({ page }) => {
    await page.evaluate((css) => (document.body.style.cssText = css), style);
    for (const step of [
      `show('x-!>.')`,
      'show(marksAt(50, 25))',
      'store.stop()',
      'panel.collapsed = true',
      'chip.show()',
    ]) {
      await page.evaluate(step);
      await page.evaluate(() => rest());
      await expectAccessible(page);
    }
  });
}

test('each status has its own words', async ({ page }) => {
  await page.evaluate(() => show('x-!>.'));
  for (const [at, name] of ['Completed', 'Cancelled', 'Blocked', 'In progress', 'Pending'].entries()) {
    await expect(rowsOf(page).nth(at).getByRole('img')).toHaveAccessibleName(name);
  }
});

test('each status has its own shape in forced colours', { tag: '@forced' }, async ({ page, open }) => {
  // A screenshot in Firefox adds an inline style, which the usual policy forbids.
  await open('e2e/pages/elements.ts', { body: BOTH_ELEMENTS, policy: '' });
  await page.evaluate(() => show('x-!>.'));
  const markers = await page.locator('todo-panel [part~=marker]').all();
  const shapes = new Set();
  for (const marker of markers) shapes.add((await marker.screenshot()).toString('base64'));
  expect(shapes.size).toBe(5);
  await expect(markers[0]).toHaveCSS(
    'background-color',
    await page.evaluate(() => getComputedStyle(document.body).color),
  );
});

test('the live region speaks once for a burst', async ({ page }) => {
  await page.clock.install();
  await page.evaluate(() => write('>..'));
  await page.clock.runFor(2000);
  const during = await page.evaluate(async () => {
    const region = panel.shadowRoot.querySelector('[role=status]');
    const before = region.textContent;
    await write('x>.').then(() => write('xx>'));
    return region.textContent === before;
  });
  expect(during).toBe(true);
  await expect(page.getByRole('status')).toHaveText(
    'Completed: Do step 1. Completed: Do step 2. In progress: Doing step 3. 2 of 3 tasks completed',
  );
});

test('the live region is silent for a restored list', async ({ page }) => {
  await page.clock.install();
  await page.evaluate(() => store.restore([{ id: 'a', state: 'complete', input: tasks('x>') }]));
  await expect(rowsOf(page)).toHaveCount(2);
  await page.clock.runFor(5000);
  await expect(page.getByRole('status')).toBeEmpty();
});

test('labels replace every word', async ({ page }) => {
  await page.evaluate(async (labels) => {
    panel.labels = chip.labels = labels;
    await show(tasks('x-!>.').map(({ status }, at) => ({ status, content: `${at}` })));
    chip.show();
  }, german);
  await expect(page.getByRole('dialog')).toContainText('Aufgaben');
  await expect(page.locator('[role=status]')).toContainText('1 von 4');
  const words = await page.evaluate(() =>
    [panel, chip].flatMap(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('*')].flatMap((node) => [node.textContent, node.ariaLabel, node.ariaValueText]),
    ),
  );
  expect(words.join(' ')).not.toMatch(/tasks|pending|progress|completed|cancelled|blocked|close/i);
});

test('nothing overflows at 240 px with text at 200%', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 700 });
  const overflows = await page.evaluate(async () => {
    document.documentElement.style.fontSize = '200%';
    await show(tasks('>.', [['a/very/long/path'.repeat(5)]]));
    return [document.documentElement, partOf('header'), partOf('list')].map(
      (node) => node.scrollWidth - node.clientWidth,
    );
  });
  expect(overflows).toEqual([0, 0, 0]);
});

test('a right-to-left page mirrors the rows, and each text keeps its direction', async ({ page }) => {
  await page.evaluate(() => ((document.dir = 'rtl'), show(tasks('..', [['שלום'], ['Hello']]))));
  const [marker, text] = await Promise.all(
    ['marker', 'text'].map((part) => page.locator(`[part~=${part}]`).first().boundingBox()),
  );
  expect(marker.x).toBeGreaterThan(text.x);
  await expect(page.getByText('Hello', { exact: true })).toHaveCSS('direction', 'ltr');
});
