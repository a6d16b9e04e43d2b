// The elements in WebKitGTK and in the oldest Firefox that we support.
import { test as base, expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { servePage } from './support/serve.ts';
import { BOTH_ELEMENTS } from './support/test.ts';
import { withBrowser } from './webdriver.ts';

const test = base.extend({
  /** Both elements on one store, in the project's browser. An uncaught error fails the test. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async tab({}, use, { project }) {
    const { url, close } = await servePage('e2e/pages/elements.ts', { body: BOTH_ELEMENTS });
    await withBrowser(project.name, async (tab) => {
      await tab.goto(url);
      await tab.evaluate(`
        window.errors = [];
        addEventListener('error', ({ message }) => errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));`);
      await use(tab);
      expect(await tab.evaluate('return errors')).toEqual([]);
    }).finally(close);
  },
});

/** Runs in the page: what a screenshot shows of the first row's marker, the bar and the active row. */
async function readColours(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  const context = canvas.getContext('2d');
  context.drawImage(image, 0, 0);

  /** How far from grey each pixel is, on the middle line of a node, between two shares of its width. */
  function chromas(node, from, to) {
    const { left, top, width, height } = node.getBoundingClientRect();
    const { data } = context.getImageData(left + width * from, top + height / 2, width * (to - from), 1);
    const pixels = Array.from({ length: data.length / 4 }, (_, n) => data.slice(n * 4, n * 4 + 3));
    return pixels.map((rgb) => Math.max(...rgb) - Math.min(...rgb));
  }

  const marker = chromas(rows()[0].querySelector('[part~=marker]'), 0.15, 0.9);
  return {
    disc: Math.max(...marker) > 80,
    tick: Math.min(...marker) < Math.max(...marker) / 2,
    bar: Math.min(...chromas(partOf('progress'), 0.05, 0.15)) > 80,
    tint: Math.min(...chromas(rows()[3], 0.8, 0.9)) > 5,
  };
}

test('the panel moves, then shows its rows with the tick, the bar and the tint', async ({ tab }) => {
  expect(await tab.evaluate(`await show('>.'); await write('x-!>.'); return motions().length`)).toBeGreaterThan(0);
  expect(await tab.evaluate('await rest(); return [spinners().length, rows().every(isInView)]')).toEqual([1, true]);
  expect(await tab.evaluate('return rows()[3].textContent.trim()')).toBe('Doing step 4');

  const png = await tab.screenshot();
  writeFileSync(test.info().outputPath('panel.png'), png, 'base64');
  const colours = await tab.evaluate(`return (${String(readColours)})(arguments[0])`, png);
  expect(colours).toEqual({ disc: true, tick: true, bar: true, tint: true });
});

test('a long list scrolls to its active row, the panel collapses, and the chip opens', async ({ tab }) => {
  expect(await tab.evaluate('await show(marksAt(200, 150)); return isInView(rows()[150])')).toBe(true);
  await tab.click(`partOf('header')`);
  expect(await tab.evaluate('await rest(); return panel.offsetHeight')).toBeLessThan(50);
  await tab.click(`chip.shadowRoot.querySelector('button')`);
  expect(await tab.evaluate(`return chip.shadowRoot.querySelectorAll('dialog[open] [role=listitem]').length`)).toBe(
    200,
  );
});
