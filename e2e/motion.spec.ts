import { elementTest as test, expect } from './support/test.ts';

/** How far a change has come in each frame, in tenths of the way, for a measure of the panel. */
const sharesOf = (page, from, change, measure) =>
  page.evaluate(`(async () => {
    await show(${from});
    const last = rows().at(-1);
    const start = ${measure};
    await (${change});
    await panel.updateComplete;
    const values = film(() => ${measure});
    return values.map((value) => Math.round((10 * (value - start)) / (values.at(-1) - start)) + 0);
  })()`);

for (const [what, from, change, measure] of [
  ['rows glide down for a new one', `tasks('...').slice(1)`, `write('...')`, 'topOf(last)'],
  ['rows glide up over one that leaves', `'...'`, `write(tasks('...').slice(1))`, 'topOf(last)'],
  ['a row glides to its new place', `'...'`, `write(tasks('...').reverse())`, 'topOf(last)'],
  ['the height follows a longer list', `'.'`, `write('....')`, 'panel.offsetHeight'],
  ['the height follows a collapse', `'....'`, `panel.collapsed = true`, 'panel.offsetHeight'],
  ['the bar grows', `'>.'`, `write('x>')`, `partOf('bar').getBoundingClientRect().width`],
  ['a long list glides to its active row', `marksAt(20, 4)`, `write(marksAt(20, 8))`, 'topOf(last)'],
]) {
  test(what, async ({ page }) => {
    const shares = await sharesOf(page, from, change, measure);
    expect(shares[0]).toBe(0);
    expect(new Set(shares).size).toBeGreaterThan(5);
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

test('a change of status moves rows, tick, count and bar, by transform and opacity alone', async ({ page }) => {
  const moved = await page.evaluate(async () => {
    await show('>.').then(() => write('x>'));
    return motions().map(({ effect }) => {
      const animated = Object.keys(effect.getKeyframes()[0]).filter((name) => !/offset|easing|composite/i.test(name));
      return `${effect.target.classList[0]}${effect.pseudoElement ?? ''} ${animated.join()}`;
    });
  });
  expect(new Set(moved)).toEqual(new Set(['item opacity', 'marker::after transform', 'reel translate', 'share scale']));
});

test('a finished plan sends a wave through its markers', async ({ page }) => {
  const widest = await page.evaluate(async () => {
    await show('x>').then(() => write('xx'));
    return Math.max(...film(() => partOf('marker').getBoundingClientRect().width / partOf('marker').offsetWidth));
  });
  expect(widest).toBeGreaterThan(1.1);
});

test('the bar grows from the start of a right-to-left page', async ({ page }) => {
  await page.evaluate(() => ((document.dir = 'rtl'), show('x...')));
  const [bar, track] = await page.evaluate(() =>
    ['bar', 'progress'].map((name) => partOf(name).getBoundingClientRect().toJSON()),
  );
  expect(bar.right).toBeCloseTo(track.right, 0);
  expect(bar.width).toBeCloseTo(track.width / 4, 0);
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
    const targets = new Set(motions().map(({ effect }) => effect.target));
    return rows().filter((row) => targets.has(row)).length;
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
