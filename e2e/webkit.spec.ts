// A smoke test in WebKitGTK, which Playwright cannot drive, over plain WebDriver.
import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { serve, servePage } from './support/serve.ts';

async function inWebKit(use) {
  const { url, close } = await serve(() => new Response());
  close();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${new URL(url).port}`], {
    detached: true,
    stdio: 'ignore',
  });
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (await fetch(url + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(value.message);
    return value;
  }
  try {
    await expect(() => send('/status')).toPass();
    const { sessionId } = await send('/session', { capabilities: { alwaysMatch: {} } });
    await use((path, body) => send(`/session/${sessionId}${path}`, body));
    await send(`/session/${sessionId}`, undefined, 'DELETE');
  } finally {
    process.kill(-Number(driver.pid));
  }
}

test('the panel draws, moves and collapses, and the chip opens', async () => {
  const page = await servePage('e2e/pages/elements.ts', {
    body: '<todo-panel></todo-panel><todo-status></todo-status>',
  });
  await inWebKit(async (send) => {
    const evaluate = (code) => send('/execute/sync', { script: `return (async () => { ${code} })()`, args: [] });
    const click = async (code) => send(`/element/${Object.values(await evaluate(`return ${code}`)).join()}/click`, {});
    await send('/url', { url: page.url });

    expect(await evaluate(`await show('>.'); await write('x-!>.'); return motions().length`)).toBeGreaterThan(0);
    expect(
      await evaluate('await rest(); return [rows()[3].textContent, spinners().length, rows().every(isInView)]'),
    ).toEqual(['Doing step 4', 1, true]);
    writeFileSync(test.info().outputPath('webkit.png'), await send('/screenshot'), 'base64');
    expect(await evaluate('await show(marksAt(200, 150)); return isInView(rows()[150])')).toBe(true);

    await click(`partOf('header')`);
    expect(await evaluate('await rest(); return panel.offsetHeight')).toBeLessThan(50);
    await click(`chip.shadowRoot.querySelector('button')`);
    expect(await evaluate(`return chip.shadowRoot.querySelectorAll('dialog[open] [role=listitem]').length`)).toBe(200);
  }).finally(page.close);
});
