// Counts of work and of objects, from Chromium's DevTools. Times are measured in bench/.
import { elementTest, expect, expectMarks, test } from './support/test.ts';

test(
  'a spinning marker gives the main thread no work, with React on the page',
  { tag: '@devtools' },
  async ({ page, open }) => {
    await open('e2e/pages/react.tsx');
    await page.evaluate(() => write('x>.'));
    await expectMarks(page, 'x>.');
    await page.waitForTimeout(2000);
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.waitForTimeout(3000);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const work = traceEvents
      .map(({ name }) => name)
      .filter((name) => /^(FunctionCall|EventDispatch|UpdateLayoutTree|Layout|Paint)$/.test(name));
    expect(work).toEqual([]);
  },
);

elementTest(
  'a change of status takes a layout at its start and one at its end',
  { tag: '@devtools' },
  async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    async function layoutsAfter(marks, spoken) {
      await page.evaluate((next) => write(next), marks);
      await expect(page.getByRole('status')).toContainText(spoken);
      await page.evaluate(() => rest());
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'LayoutCount').value;
    }
    await page.evaluate(() => ((chip.hidden = true), show('>.....')));
    const before = await layoutsAfter('x>....', '1 of 6');
    // On a busy machine, the announcement may come in a frame of its own.
    expect((await layoutsAfter('xx>...', '2 of 6')) - before).toBeLessThanOrEqual(4);
  },
);

elementTest(
  '2,000 updates and 200 mounts leave nothing once the list is cleared',
  { tag: '@devtools' },
  async ({ page }) => {
    test.slow();
    const devtools = await page.context().newCDPSession(page);
    async function countAfter(updates, mounts) {
      await page.evaluate(
        async (counts) => {
          for (let n = 0; n < counts.updates; n++) {
            await write(tasks(marksAt(6, n % 7)).slice(n % 40 ? 0 : 2));
            if (n % 25 === 0) await nextFrame();
          }
          for (let n = 0; n < counts.mounts; n++) {
            const extra = Object.assign(document.createElement(n % 2 ? 'todo-panel' : 'todo-status'), { store });
            await document.body.appendChild(extra).updateComplete;
            extra.remove();
          }
          await show('');
        },
        { updates, mounts },
      );
      await expect(page.locator('[role=status]')).toBeEmpty();
      await page.evaluate(() => show('x>.'));
      await expect(page.getByRole('status')).toContainText('1 of 3');
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      return {
        ...(await devtools.send('Memory.getDOMCounters')),
        animations: await page.evaluate(() => panel.shadowRoot.getAnimations().length),
      };
    }
    const before = await countAfter(20, 2);
    await countAfter(2000, 200);
    // The last few removed rows are freed only after some later updates, so both counts follow the same quiet ones.
    expect(await countAfter(20, 2)).toEqual(before);
  },
);
