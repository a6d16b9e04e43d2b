// Pages as apps really build them.
import { elementTest as test, expect, expectMarks } from './support/test.ts';

const styleParent = (page, css) => page.evaluate((text) => (panel.parentElement.style.cssText = text), css);
const activeIsInView = () => isInView(rows().find((row) => row.part.contains('in_progress')));

test('a bad list breaks nothing for the next', async ({ page }) => {
  await page.evaluate(async () => {
    panel.store = undefined;
    for (panel.todos of [tasks('>'), [{}, null, { content: 5 }], 'Buy milk', [{}, ...tasks('x>')]]) await rest();
  });
  await expectMarks(page, 'x>');
});

test('the todos attribute takes JSON, and outlasts broken JSON', async ({ page }) => {
  await page.evaluate(async () => {
    panel.store = undefined;
    for (const json of ['[{"cut', JSON.stringify(tasks('x>.'))]) await rest(panel.setAttribute('todos', json));
  });
  await expectMarks(page, 'x>.');
});

for (const css of ['position: fixed; right: 0; bottom: 0', 'display: flex']) {
  test(`the collapsed caption shows in a parent with "${css}"`, async ({ page }) => {
    await styleParent(page, css);
    const [width, needed] = await page.evaluate(async () => {
      panel.collapsed = true;
      await show('x>.');
      const caption = partOf('title').lastElementChild;
      return [caption.clientWidth, caption.scrollWidth];
    });
    expect(width).toBeGreaterThan(60);
    expect(needed).toBeLessThanOrEqual(width + 1);
  });
}

for (const display of ['flex', 'grid']) {
  test(`a long collapsed caption does not widen a ${display} parent`, async ({ page }) => {
    await styleParent(page, `display: ${display}; width: 300px`);
    await page.evaluate(() => ((panel.collapsed = true), show(tasks('>', [['Mix', 'Mixing well. '.repeat(30)]]))));
    expect(await page.evaluate(() => panel.offsetWidth)).toBeLessThanOrEqual(300);
  });
}

test('in a short column the list gives way only with min-height: 0', async ({ page }) => {
  await styleParent(page, 'display: flex; flex-direction: column; height: 180px');
  await page.evaluate(() => ((chip.hidden = true), show(marksAt(12, 10))));
  expect(await page.evaluate(() => panel.offsetHeight)).toBeGreaterThan(250);
  await page.evaluate(() => rest((panel.style.minHeight = '0')));
  expect(await page.evaluate(() => partOf('frame').offsetHeight)).toBe(180);
  expect(await page.evaluate(activeIsInView)).toBe(true);
});

for (const css of ['zoom: 1.5', 'scale: 0.5', 'scale: 2']) {
  test(`under "${css}" the active row stays in view`, async ({ page }) => {
    await styleParent(page, css);
    for (const active of [30, 34, 5]) {
      await page.evaluate((at) => show(marksAt(60, at)), active);
      expect(await page.evaluate(activeIsInView)).toBe(true);
    }
  });
}

test("the active row is found during a dialog's scale-in", async ({ page }) => {
  await page.evaluate(async () => {
    const scaleIn = panel.parentElement.animate({ scale: [0.2, 1] }, 60_000);
    await show(marksAt(60, 40));
    scaleIn.finish();
  });
  expect(await page.evaluate(activeIsInView)).toBe(true);
});

test('the active row comes back when a stop rolls a draft back in mid-scroll', async ({ page }) => {
  await page.evaluate(async () => {
    await show(marksAt(40, 10));
    for (const active of [14, 18]) {
      store.record({ id: 'next', state: 'streaming', input: { todos: tasks(marksAt(active + 1, active)) } });
      await nextFrame();
    }
    await rest(store.stop());
  });
  expect(await page.evaluate(() => isInView(rows()[10]))).toBe(true);
});

test('a new plan wins the view back, though it shares a task with the last', async ({ page }) => {
  await page.evaluate(async () => {
    const last = tasks(marksAt(20, 0));
    await show(last);
    partOf('list').scrollTop = 1000;
    await rest();
    await show([...last.map(({ status }, at) => ({ status, content: `Ship crate ${at} overseas` })), last.at(-1)]);
  });
  expect(await page.evaluate(activeIsInView)).toBe(true);
});

test('a long list opens at its active row', async ({ page }) => {
  await page.evaluate(async () => {
    panel.collapsed = true;
    await show(marksAt(60, 40));
    await rest((panel.collapsed = false));
  });
  expect(await page.evaluate(activeIsInView)).toBe(true);
});

test('another chat is a first paint, and a finished one is hidden at once', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    async function open(marks, name) {
      const todos = tasks(marks).map(({ status }, at) => ({ id: `${at}`, status, content: `${name} ${at}` }));
      await Object.assign(panel, { store: undefined, whenDone: 'hide', idle: true, todos }).updateComplete;
      return { moving: motions().length, isShown: panel.offsetHeight > 0 };
    }
    await open('x>..', 'Mix').then(rest);
    return [await open('>.', 'Book'), await open('xxx', 'Ship')];
  });
  expect(seen).toEqual([
    { moving: 0, isShown: true },
    { moving: 0, isShown: false },
  ]);
});

test('it keeps its look and goes on working in another document', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    await show('>.');
    const frame = create('iframe');
    await new Promise(
      (resolve) => (
        document.body.appendChild(frame),
        frame.contentDocument.readyState === 'complete' ? resolve() : (frame.onload = resolve)
      ),
    );
    const results = [];
    for (const [parent, active] of [
      [frame.contentDocument.body, 30],
      [document.body, 10],
    ]) {
      parent.append(panel);
      await show(marksAt(40, active));
      results.push([getComputedStyle(partOf('frame')).borderTopWidth, isInView(rows()[active])]);
    }
    return results;
  });
  expect(seen).toEqual([
    ['1px', true],
    ['1px', true],
  ]);
});

test('it prints every row, and markers with backgrounds off', { tag: '@devtools' }, async ({ page }) => {
  await page.evaluate(() => show(marksAt(60, 3)));
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(() => rows().every(isInView))).toBe(true);
  await expect(page.locator('[part~=item]').last()).toHaveCSS('content-visibility', 'visible');
  await expect(page.locator('[part~=marker]').first()).toHaveCSS('print-color-adjust', 'exact');
});

test("the chip's overlay takes --todo-max-height", async ({ page }) => {
  await page.evaluate(() => (chip.style.setProperty('--todo-max-height', '80px'), show(marksAt(12, 10))));
  await page.evaluate(() => chip.show());
  await expect(page.getByRole('dialog').getByRole('list')).toHaveCSS('height', '80px');
  await expect(page.getByRole('dialog').getByText('Doing step 11')).toBeInViewport();
});

test("the chip's overlay outlasts a double click", async ({ page, browserName }) => {
  test.skip(browserName === 'firefox', "Firefox's driver sends a double click as two single ones.");
  await page.evaluate(() => show('x>.'));
  await page.locator('[part=chip]').dblclick({ delay: 60 });
  await page.evaluate(() => nextFrame());
  await expect(page.getByRole('dialog')).toBeVisible();
});

test("the chip's overlay outlasts a selection that ends outside it", async ({ page }) => {
  await page.evaluate(() => show('x>.').then(() => chip.show()));
  await page.getByRole('dialog').getByText('Do step 3').hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await page.evaluate(() => nextFrame());
  await expect(page.getByRole('dialog')).toBeVisible();
});

test("the chip's overlay is dark under light text", async ({ page }) => {
  for (const [color, scheme] of [
    ['#eee', 'dark'],
    ['oklch(0.3 0.02 250)', 'light'],
  ]) {
    await page.evaluate((text) => (chip.close(), (document.body.style.color = text), chip.show()), color);
    await expect(page.getByRole('dialog')).toHaveCSS('color-scheme', scheme);
  }
});

test('the chip keeps its background under the pointer', async ({ page }) => {
  await page.evaluate(() => (chip.style.setProperty('--todo-background', 'black'), show('>')));
  await page.locator('[part=chip]').hover();
  await expect(page.locator('[part=chip]')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('a collapsed panel whose only open task is blocked says so', async ({ page }) => {
  await page.evaluate(() => ((panel.collapsed = true), show('x!')));
  await expect(page.getByRole('button', { expanded: false })).toContainText('Blocked: Do step 2');
});
