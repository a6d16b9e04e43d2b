// The panels side by side. docs/performance.md has the method and the options.
import { chromium } from '@playwright/test';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { chromiumOptions } from '../scripts/browsers.js';
import { reportFrames, reportSpinner, reportUpdates, SUBJECTS, type Cell } from './report.ts';
import { openTab, SPIN_MS, type Tab } from './tab.ts';

const PARTS = ['updates', 'frames', 'spinner'];

const { values } = parseArgs({
  options: {
    parts: { type: 'string', default: PARTS.join() },
    subjects: { type: 'string', default: SUBJECTS.join() },
    rows: { type: 'string', default: '5,10,25' },
    'long-rows': { type: 'string', default: '100,1000' },
    rounds: { type: 'string', default: '9' },
    active: { type: 'string', default: '2' },
  },
});

function choose(option: 'parts' | 'subjects', known: string[]): string[] {
  const chosen = values[option].split(',');
  if (chosen.every((name) => known.includes(name))) return chosen;
  throw new Error(`--${option} takes some of ${known.join()}.`);
}

const parts = choose('parts', PARTS);
const subjects = choose('subjects', SUBJECTS);
const sizes = values.rows.split(',').map(Number);
const longSizes = values['long-rows'].split(',').map(Number);
const rounds = Number(values.rounds);

/** The active task, with at least one after it for the advance. */
const activeIn = (rows: number): number =>
  Math.min(values.active === 'middle' ? Math.floor(rows / 2) : Number(values.active), rows - 2);

const browser = await chromium.launch(chromiumOptions());
const tabs = new Map<string, Tab>();
for (const subject of subjects) tabs.set(subject, await openTab(browser, subject));

/** Subjects take turns, and another goes first in each round, so that a change in the machine's load meets them all. */
async function collect(part: keyof Tab, lengths: number[], count: number): Promise<Cell[]> {
  const cells = new Map<string, Cell>();
  for (let round = 0; round < count; round++) {
    for (const rows of lengths) {
      for (const turn of subjects.keys()) {
        const subject = subjects[(round + turn) % subjects.length]!;
        const costs = await tabs.get(subject)![part](rows, activeIn(rows));
        for (const [operation, cost] of Object.entries(costs)) {
          const key = `${operation} ${rows}`;
          const cell = cells.get(key) ?? { operation, rows, samples: new Map(subjects.map((name) => [name, []])) };
          cell.samples.get(subject)!.push(cost);
          cells.set(key, cell);
        }
      }
    }
  }
  return [...cells.values()];
}

// The first runs of a page's code are compiled as they go, so they are thrown away.
const warmUp = (tab: Tab): Promise<unknown> => tab.frames(10, 2).then(() => tab.frames(10, 2));
await Promise.all([...tabs.values()].map(warmUp));

console.log(`Chromium ${browser.version()}, medians of ${rounds} rounds. "Ours" is the slower of element and react.`);
if (parts.includes('updates')) reportUpdates(await collect('updates', sizes, rounds));
if (parts.includes('frames')) reportFrames(await collect('frames', longSizes, rounds));
if (parts.includes('spinner')) reportSpinner(await collect('spinner', sizes.slice(0, 1), Math.min(rounds, 3)), SPIN_MS);
console.log(`\nLoad average over the last 1, 5 and 15 minutes: ${loadavg().join(', ')}`);
await browser.close();
