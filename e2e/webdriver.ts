// Drives the browsers that Playwright cannot, over plain WebDriver.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { OLD_FIREFOX } from '../scripts/browsers.js';
import { serve } from './support/serve.ts';

/** By the name of a Playwright project: the driver's command, and what a session asks of it. */
const DRIVERS = {
  webkit: { command: ['xvfb-run', '-a', 'WebKitWebDriver'], capabilities: {} },
  'firefox-115': {
    command: [`${OLD_FIREFOX}/bin/geckodriver`, '--websocket-port=0'],
    capabilities: {
      browserVersion: '115',
      'moz:firefoxOptions': { binary: `${OLD_FIREFOX}/bin/FirefoxApp/firefox`, args: ['-headless'] },
    },
  },
};

async function freeAddress() {
  const { url, close } = await serve(() => new Response());
  close();
  return url;
}

function controlsOf(send) {
  /** Runs the body of an async function in the page. */
  const evaluate = (code, ...args) => send('/execute/sync', { script: `return (async () => { ${code} })()`, args });
  return {
    evaluate,
    goto: (url) => send('/url', { url }),
    /** Resolves to a PNG in base64. */
    screenshot: () => send('/screenshot'),
    async click(expression) {
      const [id] = Object.values(await evaluate(`return ${expression}`));
      await send(`/element/${String(id)}/click`, {});
    },
  };
}

/** Starts the browser, hands its controls to `use`, and ends it. */
export async function withBrowser(name, use) {
  const { command, capabilities } = DRIVERS[name];
  const url = await freeAddress();
  const args = [...command.slice(1), '--host=127.0.0.1', `--port=${new URL(url).port}`];
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(command[0], args, { detached: true, stdio: 'ignore' });

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(value.message);
    return value;
  }

  try {
    await expect(() => send('/status')).toPass();
    const { sessionId } = await send('/session', { capabilities: { alwaysMatch: capabilities } });
    await use(controlsOf((path, body) => send(`/session/${sessionId}${path}`, body)));
    await send(`/session/${sessionId}`, undefined, 'DELETE');
  } finally {
    process.kill(-Number(driver.pid));
  }
}
