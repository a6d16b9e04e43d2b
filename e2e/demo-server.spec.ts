// The demo against an OpenAI-compatible server, mocked on loopback.
import { mockFetch } from '../mocks/fetch.ts';
import { chatChunks } from '../mocks/openai-chat.ts';
import { tasks } from '../mocks/plans.ts';
import { writeCall } from '../mocks/reply.ts';
import { button, press } from './demo-support.ts';
import { serve } from './support/serve.ts';
import { expect, expectMarks, test as base } from './support/test.ts';

const KEY = 'secret-key-123';
const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'authorization, content-type' };

const streamed = (chunks) => mockFetch(() => chunks)('http://127.0.0.1', { method: 'POST', body: '{}' });
const writing = (marks) => [
  ...chatChunks({ calls: [writeCall(tasks(marks))] }, { index: 'missing', id: 'missing', saysStop: true }),
];

const test = base.extend({
  /** Connects the demo to a server that gives `responses` in turn. */
  async server({ page, site }, use) {
    const responses: Promise<Response>[] = [];
    const keys = [];
    const { url, close } = await serve(async ({ headers }, posted) => {
      if (!posted) return new Response(null, { headers: CORS });
      keys.push(headers.authorization);
      const response = await responses.shift();
      for (const header of Object.entries(CORS)) response.headers.set(...header);
      return response;
    });
    await page.clock.install();
    await page.goto(site);
    await page.getByRole('button', { name: 'Model:' }).click();
    for (const field of Object.entries({ Address: `${url}/v1`, 'Model name': 'small', 'API key': KEY }))
      await page.getByLabel(field[0]).fill(field[1]);
    await page.getByRole('button', { name: 'Connect' }).click();
    // No test may go on with the form's default address.
    await expect(page.getByText(`small at ${url}/v1`)).toBeVisible();
    await use({ responses, keys, url, ask: () => page.getByRole('button', { name: 'A blocker' }).click() });
    close();
  },
});

test('shows the plan, and keeps the key in memory only', async ({ page, server }) => {
  server.responses.push(
    streamed(writing('x>')),
    streamed(chatChunks({ text: 'Over to you.' })),
    streamed(chatChunks({ text: 'Again.' })),
  );
  await server.ask();
  await expectMarks(page, 'x=');
  await page.reload();
  await expectMarks(page, 'x=');
  expect(
    await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, document.cookie, location.href])),
  ).not.toContain(KEY);
  await server.ask();
  await expect(page.getByText('Again.')).toBeVisible();
  expect(server.keys).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`, undefined]);
});

for (const [failure, respond, message] of [
  [
    'a refused key',
    () => Response.json({ error: { message: `Bad key ${KEY}` } }, { status: 401 }),
    'The server refused the key (401): Bad key (your key)',
  ],
  ['a stream that breaks off', () => streamed(writing('xx').slice(0, -3)), 'ended before it was complete'],
  ['a proxy’s page', () => new Response('<h1>Bad Gateway</h1>', { status: 502 }), /error 502\.$/],
  ['a redirect', () => new Response(null, { status: 307, headers: { location: '/elsewhere' } }), 'Could not reach'],
] as const) {
  test(`explains ${failure}, and loses nothing`, async ({ page, server }) => {
    server.responses.push(streamed(writing('>.')), respond());
    await server.ask();
    await expect(page.getByRole('alert')).toContainText(message);
    await expectMarks(page, '=.');
    await expect(page.getByRole('article')).toContainText('Add a CSV export');
    expect(server.keys).toHaveLength(2);
  });
}

const neverEnding = (text) =>
  new Response(new ReadableStream({ start: (stream) => stream.enqueue(text) }), {
    headers: { 'content-type': 'text/event-stream' },
  });

for (const [when, respond, sign] of [
  ['before it answers', () => new Promise(() => {}), 'Waiting for small'],
  ['in mid-reply', () => neverEnding('data: {"choices":[{"delta":{"content":"Let me see"}}]}\n\n'), 'Let me see'],
] as const) {
  test(`shows that it waits for a server that hangs ${when}, and then gives up`, async ({ page, server }) => {
    server.responses.push(respond());
    await server.ask();
    await expect(page.getByText(sign)).toBeVisible();
    await expect(page.locator('.running')).toBeVisible();
    await page.clock.fastForward('02:00');
    await expect(page.getByRole('alert')).toHaveText('The server sent nothing for 2 minutes.');
    await expect(page.locator('.running')).toBeHidden();
  });
}

test('keeps the key when only the model’s name changes', async ({ page, server }) => {
  server.responses.push(streamed(chatChunks({ text: 'Hello.' })));
  await press(page, 'Model: small');
  await page.getByLabel('Model name').fill('large');
  await press(page, 'Connect');
  await expect(button(page, 'Model: large')).toBeFocused();
  await server.ask();
  await expect(page.getByText('Hello.')).toBeVisible();
  expect(server.keys).toEqual([`Bearer ${KEY}`]);
});

test('does not take the key to another address', async ({ page, server }) => {
  await press(page, 'Model: small');
  await page.getByLabel('Address').fill(`${server.url}/v2`);
  await expect(page.getByLabel('API key')).toHaveValue('');
});

test('asks for the key again after a reload', async ({ page, server }) => {
  server.responses.push(Response.json({}, { status: 401 }), streamed(chatChunks({ text: 'Hello.' })));
  await page.reload();
  await server.ask();
  await expect(page.getByRole('alert')).toHaveText('The server wants a key (401).');
  await press(page, 'Model: enter your key again');
  await page.getByLabel('API key').fill(KEY);
  await press(page, 'Connect');
  await press(page, 'Continue');
  await expect(page.getByText('Hello.')).toBeVisible();
  expect(server.keys).toEqual([undefined, `Bearer ${KEY}`]);
});

test('goes back to the scripted model', async ({ page, server }) => {
  await press(page, 'Model: small');
  await press(page, 'Use the scripted model');
  await server.ask();
  await expect(page.getByRole('article').last()).toContainText('Here is my plan');
  expect(server.keys).toEqual([]);
});
