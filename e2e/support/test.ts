import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { serveFolder, servePage } from './serve.ts';

export { expect };

const MEDIA = {
  '@reduced': [{ reducedMotion: 'reduce' }, '(prefers-reduced-motion: reduce)'],
  '@dark': [{ colorScheme: 'dark' }, '(prefers-color-scheme: dark)'],
  '@forced': [{ forcedColors: 'active' }, '(forced-colors: active)'],
};

export const test = base.extend({
  /** A page in the media of the test's tags, on which an uncaught error fails the test. */
  async page({ page }, use, { tags }) {
    for (const [media, query] of tags.flatMap((tag) => (MEDIA[tag] ? [MEDIA[tag]] : []))) {
      await page.emulateMedia(media);
      expect(await page.evaluate((each) => matchMedia(each).matches, query)).toBe(true);
    }
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a script. Anything that it logs as an error, such as a policy violation, fails the test. */
  async open({ page }, use) {
    const [servers, errors] = [[], []];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(async (script, { query = '', ...options } = {}) => {
      servers.push(await servePage(script, options));
      await page.goto(`${servers.at(-1).url}/${query}`);
    });
    for (const server of servers) server.close();
    expect(errors).toEqual([]);
  },

  /** The address of the built site, under a base path that the build knows nothing of. */
  site: [
    async ({ browserName }, use) => {
      const { url, close } = await serveFolder('site', `/under/${browserName}/`);
      await use(url);
      await close();
    },
    { scope: 'worker' },
  ],
});

export const BOTH_ELEMENTS = '<todo-panel></todo-panel><todo-status></todo-status>';

/** A test that starts on a page with both elements following one store, under Trusted Types. */
export const elementTest = test.extend({
  elements: [
    async ({ open }, use) => {
      await use(
        await open('e2e/pages/elements.ts', {
          body: BOTH_ELEMENTS,
          policy: "default-src 'self'; require-trusted-types-for 'script'",
        }),
      );
    },
    { auto: true },
  ],
});

/** The panel's rows, without those that are leaving. */
export const rowsOf = (page) => page.locator('todo-panel [part~=item]:not([inert])');

/** Waits for the panel to show the list of these marks, as in `tasks`, with `=` for a paused task. */
export function expectMarks(page, marks) {
  const read = (rows) => {
    const symbols = { paused: '=', completed: 'x', in_progress: '>', pending: '.', cancelled: '-', blocked: '!' };
    return rows.map((row) => Object.entries(symbols).find(([name]) => row.part.contains(name))[1]).join('');
  };
  return expect
    .poll(() => rowsOf(page).evaluateAll(read), { intervals: [30] })
    .toMatch(marks instanceof RegExp ? marks : new RegExp(`^${marks.replaceAll('.', '\\.')}$`));
}

export async function expectAccessible(page, within = 'html') {
  await page.evaluate(axe.source);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const findings = async ([context, runOnly]) =>
    (await window.axe.run(context, { runOnly })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  // Text in the middle of a fade has no contrast to speak of.
  await expect.poll(() => page.evaluate(findings, [within, tags]).catch(String)).toEqual([]);
}

/** Waits for the panel's rows to read like this, whether their texts are in the shadow root or in slots. */
export function expectCaptions(page, captions) {
  const read = (texts) => texts.map((text) => (text.querySelector('slot')?.assignedNodes()[0] ?? text).textContent);
  return expect.poll(() => rowsOf(page).locator('[part=text]').evaluateAll(read)).toEqual(captions);
}
