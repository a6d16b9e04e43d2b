// What an update looks like on its way, with its motions frozen frame by frame.
import { elementTest as test, expect } from './support/test.ts';

const LONG =
  'Check every single page of the new site against the old one, word for word and link by link, then once more';

/** The frames in which the texts of two different places can both be read, one over the other. */
function findOverprints() {
  const frames = film(() => {
    const texts = [...panel.shadowRoot.querySelectorAll('[part~=item]')]
      .filter((row) => opacityOf(row) > 0.3)
      .map((row) => row.querySelector('[part=text]').getBoundingClientRect());
    // A line has a few pixels of air above and below its letters. A row and its own ghost start at one place.
    return texts.some((a) => texts.some((b) => b.top > a.top + 2 && b.top < a.bottom - 7));
  });
  return [...frames.keys()].filter((at) => frames[at]);
}

for (const [what, from, to] of [
  ['rows swap', `'x>..'`, `[0, 1, 3, 2].map((at) => tasks('x>..')[at])`],
  ['the last row goes to the top', `'.....'`, `[4, 0, 1, 2, 3].map((at) => tasks('.....')[at])`],
  ['several rows leave', `'......'`, `tasks('......').filter((_, at) => at % 5 === 0)`],
  ['a row comes between two', `tasks('...').toSpliced(1, 1)`, `'...'`],
  ['three lines become one', `tasks('>..', [['Check', '${LONG}']])`, `tasks('x>.', [['Check']])`],
  ['one line becomes three', `tasks('...', [['Check']])`, `tasks('>..', [['Check', '${LONG}']])`],
]) {
  test(`no text is printed over another when ${what}`, async ({ page }) => {
    await page.evaluate(`show(${from})`);
    expect(await page.evaluate(`write(${to}).then(${findOverprints.toString()})`)).toEqual([]);
  });
}

test('rows that leave fade where they are', async ({ page }) => {
  const [before, ...during] = await page.evaluate(async () => {
    await show('xxxx');
    const tops = rows().slice(1).map(topOf);
    await write('x');
    return [tops, ...film(() => [...panel.shadowRoot.querySelectorAll('[inert]')].map(topOf))];
  });
  for (const tops of during) expect(tops.map(Math.round)).toEqual(before.map(Math.round));
});

for (const [status, marks] of Object.entries({ completed: 'x', blocked: '!' })) {
  test(`the first frame of a task that turns ${status} looks like the last one before it`, async ({ page }) => {
    const seen = await page.evaluate(async (next) => {
      await show('>');
      const top = topOf(partOf('marker'));
      await write(next);
      freeze(0);
      const visible = [...panel.shadowRoot.querySelectorAll('[part~=item]')].filter((row) => opacityOf(row) > 0.9);
      return visible.map(({ firstElementChild: marker }) => [marker.part.value, Math.round(topOf(marker) - top) + 0]);
    }, marks);
    expect(seen).toEqual([['marker in_progress', 0]]);
  });
}

for (const [what, part, collapsed] of [
  ['a caption', 'item', false],
  ['the collapsed caption', 'title', true],
]) {
  test(`${what} never fades away, even if a second update interrupts the first`, async ({ page }) => {
    const totals = await page.evaluate(
      async ([name, isCollapsed]) => {
        const all = () => [...panel.shadowRoot.querySelectorAll(`[part~=${name}]`)];
        const total = () => all().reduce((sum, node) => sum + opacityOf(node), 0);
        const writeCaption = (caption) => write(tasks('>', [['Mix', caption]]));
        panel.collapsed = isCollapsed;
        await writeCaption('Mixing').then(rest);
        await writeCaption('Stirring');
        const first = film(total);
        freeze(40);
        await writeCaption('Kneading');
        const atSecondUpdate = total();
        return [...first, atSecondUpdate];
      },
      [part, collapsed],
    );
    expect(Math.min(...totals)).toBeGreaterThan(0.95);
  });
}

test('the count shows its last number when a second update interrupts its roll', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    await show('>..').then(() => write('x>.'));
    freeze(40);
    await write('xx>');
    freeze(0);
    const old = partOf('count').querySelector('[data-text]');
    return [old.dataset.text, Math.abs(topOf(old) - topOf(partOf('count'))) < 1];
  });
  expect(seen).toEqual(['1', true]);
});

test('a text is in the DOM once while it fades', async ({ page }) => {
  const text = await page.evaluate(() =>
    show('.')
      .then(() => write('x'))
      .then(() => partOf('list').textContent),
  );
  expect(text.trim()).toBe('Do step 1');
});

test('a list that fits shows no scrollbar while rows come and go', async ({ page }) => {
  const scrolls = await page.evaluate(async () => {
    const list = partOf('list');
    const canScroll = () => getComputedStyle(list).overflowY === 'auto' && list.scrollHeight > list.clientHeight + 1;
    await show('.....');
    await write(tasks('.....').slice(3));
    const frames = film(canScroll);
    await write('.....');
    return [...frames, ...film(canScroll)];
  });
  expect(scrolls).not.toContain(true);
});
