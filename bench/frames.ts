// The panels side by side. Usage: frames.ts [--rows 10,100,1000] [--rounds 15] [--active 2|middle]
import { chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { parseArgs } from 'node:util';
import { chromiumOptions } from '../scripts/browsers.js';
import type { Operation } from './page.ts';
import { median } from './plan.ts';

const OURS = ['element', 'react'];
const RIVALS = ['ant-design', 'carbon'];
const SUBJECTS = [...OURS, ...RIVALS, 'unstyled'];
const OPERATIONS: Operation[] = ['mount', 'advance', 'insert'];
const WARM_UP_ROUNDS = 2;

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '10,100,1000' },
    rounds: { type: 'string', default: '15' },
    active: { type: 'string', default: '2' },
  },
});
const sizes = values.rows.split(',').map(Number);
const browser = await chromium.launch(chromiumOptions());

async function open(subject: string): Promise<Page> {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/subjects/${subject}`],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    // One copy of React, for our wrapper and for the rival.
    alias: { react: 'react', 'react-dom': 'react-dom' },
  });
  const page = await browser.newPage();
  // Isolation gives the page its fine timer.
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  await page.route('**', (route) =>
    route.fulfill({ headers, contentType: 'text/html', body: '<!doctype html><body style="font: 16px sans-serif">' }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({ type: 'module', content: outputFiles[0]!.text });
  await page.waitForFunction(() => globalThis.sample !== undefined);
  return page;
}

const pages = new Map<string, Page>();
for (const subject of SUBJECTS) pages.set(subject, await open(subject));

const samples: { subject: string; rows: number; costs: Record<Operation, number> }[] = [];
for (let round = -WARM_UP_ROUNDS; round < Number(values.rounds); round++) {
  for (const rows of sizes) {
    const active = values.active === 'middle' ? rows >> 1 : Number(values.active);
    for (const turn of SUBJECTS.keys()) {
      const subject = SUBJECTS.at((round + turn) % SUBJECTS.length)!;
      const costs = await pages.get(subject)!.evaluate((at) => sample(at.rows, at.active), { rows, active });
      if (round >= 0) samples.push({ subject, rows, costs });
    }
  }
}

console.log(`Chromium ${browser.version()}, ms per frame, medians of ${values.rounds} rounds\n`);
console.log(`| operation | rows | ${SUBJECTS.join(' | ')} | ratio |\n${'| --- '.repeat(SUBJECTS.length + 3)}|`);
const ratios = OPERATIONS.flatMap((operation) =>
  sizes.map((rows) => {
    const cost = (subject: string): number =>
      median(
        samples.filter((each) => each.subject === subject && each.rows === rows).map(({ costs }) => costs[operation]),
      );
    const ratio = Math.min(...RIVALS.map(cost)) / Math.max(...OURS.map(cost));
    console.log(
      `| ${operation} | ${rows} | ${[...SUBJECTS.map(cost), ratio].map((value) => value.toFixed(2)).join(' | ')} |`,
    );
    return ratio;
  }),
);
const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
console.log(
  `\nThe faster rival over the slower of ours: geometric mean ${mean.toFixed(2)}, worst ${Math.min(...ratios).toFixed(2)}`,
);
await browser.close();
