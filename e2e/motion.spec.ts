import { elementTest as test, expect } from './support/test.ts';

/** How far a change has come at three moments, as a share of the way, for a measure of the panel. */
const sharesOf = (page, from, change, measure) =>
  page.evaluate(`(async () => {
    await show(${from});
    const last = rows().at(-1);
    const start = ${measure};
    await (${change});
    await panel.updateComplete;
    const values = [0, 60, 1000].map((time) => (freeze(time), ${measure}));
    return values.map((value) => Math.round((10 * (value - start)) / (values[2] - start)) + 0);
  })()`);

for (const [what, from, change, measure] of [
  ['rows glide down for a new one', `tasks('...').slice(1)`, `write('...')`, 'topOf(last)'],
  ['rows glide up over one that leaves', `'...'`, `write(tasks('...').slice(1))`, 'topOf(last)'],
  ['a row glides to its new place', `'...'`, `write(tasks('...').reverse())`, 'topOf(last)'],
  ['the height follows a longer list', `'.'`, `write('....')`, 'panel.offsetHeight'],
  ['the height follows a collapse', `'....'`, `panel.collapsed = true`, 'panel.offsetHeight'],
  ['the bar grows', `'>.'`, `write('x>')`, `partOf('bar').offsetWidth`],
]) {
  test(what, async ({ page }) => {
    const [first, middle, last] = await sharesOf(page, from, change, measure);
    expect([first, middle > 0 && middle < 10, last]).toEqual([0, true, 10]);
  });
}

test('an update in mid-glide carries on from where the rows are', async ({ page }) => {
  const [before, after] = await page.evaluate(async () => {
    await show(tasks('....').slice(2));
    const row = rows().at(-1);
    await write(tasks('....').slice(1));
    freeze(50);
    const midway = topOf(row);
    await write('....');
    freeze(0);
    return [midway, topOf(row)];
  });
  expect(after).toBeCloseTo(before, 0);
});

test('the check draws itself, and the caption and count cross-fade', async ({ page }) => {
  const names = await page.evaluate(() =>
    show('>.')
      .then(() => write('x>'))
      .then(() => motions().map((each) => each.animationName)),
  );
  expect(names).toEqual(expect.arrayContaining(['draw', 'fade-in', 'fade-out', 'roll-in', 'roll-out']));
});

test('finished motions do not play again when the panel is hidden and shown', async ({ page }) => {
  const count = await page.evaluate(async () => {
    await show('>.').then(() => show('x>'));
    panel.hidden = true;
    await nextFrame();
    panel.hidden = false;
    return motions().length;
  });
  expect(count).toBe(0);
});

test('only rows in view are animated', async ({ page }) => {
  const count = await page.evaluate(async () => {
    await show('.'.repeat(1000));
    await write('x'.repeat(1000));
    return new Set(motions().map(({ effect }) => effect.target.closest('[part~=item]'))).size;
  });
  expect(count).toBeGreaterThan(5);
  expect(count).toBeLessThan(15);
});

test("another store's first paint is still", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    await show('>.');
    panel.store = createTodoStore();
    panel.store.tool.execute(tasks('xxx>'));
    await panel.updateComplete;
    return [rows().length, motions().length];
  });
  expect(seen).toEqual([4, 0]);
});

test('under reduced motion nothing moves', { tag: '@reduced' }, async ({ page }) => {
  const seen = await page.evaluate(() =>
    show('>.')
      .then(() => write('x>.'))
      .then(() => [rows().length, motions().length, spinners().length]),
  );
  expect(seen).toEqual([3, 0, 0]);
});
