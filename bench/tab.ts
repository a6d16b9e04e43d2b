// One subject in a browser tab of its own, and the three things that are measured on it.
import type { Browser } from '@playwright/test';
import { build } from 'esbuild';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Operation } from './page.ts';

export const OPERATIONS: Operation[] = ['mount', 'advance', 'insert'];

/** Longer than any subject's motion, and than the wait before our announcement. */
const WINDOW_MS = 900;
export const SPIN_MS = 3000;

export interface Cost {
  ms: number;
  layouts?: number;
  styles?: number;
}

/** The cost of each operation, by its name. */
export type Costs = Record<string, Cost>;

type Measure = (rows: number, active: number) => Promise<Costs>;

export interface Tab {
  /** The main thread's work from each update until its motion is over. */
  updates: Measure;
  /** The time of the frame that shows each update. */
  frames: Measure;
  /** The main thread's work while nothing happens but the spinner. */
  spinner: Measure;
}

async function bundle(subject: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/subjects/${subject}`],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    // One copy of React, for our wrapper and for the rivals.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    loader: { '.css': 'text' },
  });
  return outputFiles[0]!.text;
}

export async function openTab(browser: Browser, subject: string): Promise<Tab> {
  const page = await browser.newPage();
  // Isolation gives the page its fine timer.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  await page.route('**', (route) =>
    route.fulfill({ headers, contentType: 'text/html', body: '<!doctype html><body style="font: 16px sans-serif">' }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({ type: 'module', content: await bundle(subject) });
  await page.waitForFunction(() => globalThis.startTrial !== undefined);

  const devtools = await page.context().newCDPSession(page);
  // Thread time leaves out the moments when another process has the core.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function readCounters(): Promise<Required<Cost>> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const read = (metric: string): number => metrics.find(({ name }) => name === metric)!.value;
    return { ms: read('TaskDuration') * 1000, layouts: read('LayoutCount'), styles: read('RecalcStyleCount') };
  }

  async function costOf(work: () => Promise<void>): Promise<Cost> {
    const before = await readCounters();
    await work();
    const after = await readCounters();
    return { ms: after.ms - before.ms, layouts: after.layouts - before.layouts, styles: after.styles - before.styles };
  }

  async function updateAndWait(operation: Operation): Promise<void> {
    // Not `page.evaluate`, whose own script in the page would be counted.
    await devtools.send('Runtime.evaluate', { expression: `trial.update('${operation}')` });
    await sleep(WINDOW_MS);
  }

  async function timeFrameAndWait(operation: Operation): Promise<Cost> {
    const ms = await page.evaluate((name) => trial.timeFrame(name), operation);
    await sleep(WINDOW_MS);
    return { ms };
  }

  async function eachOperation(measure: (operation: Operation) => Promise<Cost>): Promise<Costs> {
    const costs: Costs = {};
    for (const operation of OPERATIONS) {
      costs[operation] = await measure(operation);
    }
    return costs;
  }

  async function timeUpdate(operation: Operation): Promise<Cost> {
    const cost = await costOf(() => updateAndWait(operation));
    await page.evaluate((name) => trial.checkSettled(name), operation);
    return cost;
  }

  async function timeSpinner(): Promise<Costs> {
    await updateAndWait('mount');
    await updateAndWait('advance');
    return { spin: await costOf(() => sleep(SPIN_MS)) };
  }

  function inTrial(measure: () => Promise<Costs>): Measure {
    return async (rows, active) => {
      await page.evaluate((list) => startTrial(list.rows, list.active), { rows, active });
      // The empty box is drawn before anything is counted.
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      const costs = await measure();
      await page.evaluate(() => trial.end());
      return costs;
    };
  }

  return {
    updates: inTrial(() => eachOperation(timeUpdate)),
    frames: inTrial(() => eachOperation(timeFrameAndWait)),
    spinner: inTrial(timeSpinner),
  };
}
