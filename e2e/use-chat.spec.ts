// `streamText` in Node and `useChat` in the browser, as in docs/wiring.md.
import { createAnthropic } from '@ai-sdk/anthropic';
import { convertToModelMessages, createUIMessageStreamResponse, streamText, toUIMessageStream } from 'ai';
import { setTimeout as pause } from 'node:timers/promises';
import { toTool } from 'todo-panel/ai-sdk';
import { respond } from '../docs/snippets/ai-sdk-route.ts';
import { anthropicEvents } from '../mocks/anthropic.ts';
import { mockFetch } from '../mocks/fetch.ts';
import { tasks } from '../mocks/plans.ts';
import { writeCall } from '../mocks/reply.ts';
import { expect, expectMarks, test } from './support/test.ts';

const ROUTES = {
  server: respond,
  async browser(model, messages) {
    const tools = { TodoWrite: { ...toTool(), execute: undefined } };
    const { stream } = streamText({ model, tools, messages: await convertToModelMessages(messages) });
    return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
  },
};

/** Each step is the marks of a call, or text. With `hangs`, a step stops just short of its end until the promise settles. */
function scriptedModel(steps) {
  const fetch = mockFetch(async function* () {
    const { marks, text, hangs } = steps.shift();
    const events = [...anthropicEvents({ text, calls: marks && [writeCall(tasks(marks), `call_${steps.length}`)] })];
    for (const [at, event] of events.entries()) {
      await (hangs && at === (text ? 3 : events.length - 5) ? hangs : pause(5));
      yield event;
    }
  });
  return createAnthropic({ apiKey: 'none', baseURL: 'http://127.0.0.1', fetch })('claude-sonnet-4-5');
}

for (const [where, route] of Object.entries(ROUTES)) {
  test.describe(`with the tool run on the ${where}`, () => {
    async function start(open, steps) {
      const model = scriptedModel(steps);
      // zod, in the SDK, probes for `eval`.
      const policy = "default-src 'self' 'unsafe-eval'";
      await open('e2e/pages/use-chat.tsx', {
        query: `?${where}`,
        policy,
        api: ({ messages }) => route(model, messages),
      });
    }
    const press = (page, name) => page.getByRole('button', { name }).click();
    const watchPanel = (page) =>
      page.locator('[part=list]').evaluate((list) => {
        window.changes = [];
        new MutationObserver((records) => changes.push(...records.map(({ target }) => target.part.value))).observe(
          list,
          {
            subtree: true,
            childList: true,
            attributeFilter: ['part'],
          },
        );
      });

    test('the marker rests at the end of the run, and not between steps', async ({ page, open }) => {
      await start(open, [{ marks: '>..' }, { marks: '>>>' }, { marks: 'x>.' }, { text: 'Over to you.' }]);
      await watchPanel(page);
      await press(page, 'Send');
      await expect(page.getByText('Over to you.')).toBeVisible();
      await expectMarks(page, 'x=.');
      expect(await page.evaluate(() => changes.filter((part) => /item.*paused/.test(part)).length)).toBe(1);
    });

    test('text tokens leave the rows alone', async ({ page, open }) => {
      let release;
      const text = 'A long answer, which comes in many tokens.';
      await start(open, [{ marks: 'xx' }, { text, hangs: new Promise((resolve) => (release = resolve)) }]);
      await press(page, 'Send');
      await expect(page.getByText('A long')).toBeVisible();
      await watchPanel(page);
      release();
      await expect(page.getByText(text)).toBeVisible();
      expect(await page.evaluate(() => changes)).toEqual([]);
    });

    test('Stop rolls a draft back, and regenerate starts again', async ({ page, open }) => {
      await start(open, [
        { marks: '>...' },
        { marks: 'x>..', hangs: new Promise(() => {}) },
        { marks: 'xx' },
        { text: 'Done.' },
      ]);
      await press(page, 'Send');
      await expectMarks(page, 'x>..');
      await press(page, 'Stop');
      await expectMarks(page, '=...');
      await press(page, 'Regenerate');
      await expectMarks(page, 'xx');
    });
  });
}
