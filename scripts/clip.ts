// Films the real panel for the README, one frozen frame at a time. It needs ffmpeg.
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { CHANGES } from '../stories/plans.ts';
import { chromiumOptions } from './browsers.js';

const FILE = 'docs/clip.gif';
const MAX_BYTES = 500_000;
const FRAME_MS = 40;
const STEP_MS = 1000;

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 420, height: 247 }, deviceScaleFactor: 2 });
const { outputFiles } = buildSync({ entryPoints: ['src/element/index.ts'], bundle: true, write: false });
await page.setContent('<body style="margin: 12px; font: 16px Inter, sans-serif; color: #1a1b1f"><todo-panel>');
await page.addScriptTag({ content: outputFiles[0]!.text });

const frames: Buffer[] = [];
for (const [, todos] of [...CHANGES, CHANGES.at(-1)!]) {
  for (let time = 0; time < STEP_MS; time += FRAME_MS) {
    await page.evaluate(
      async (frame) => {
        const panel = Object.assign(document.querySelector('todo-panel')!, frame.time ? {} : { todos: frame.todos });
        await panel.updateComplete;
        for (const animation of panel.shadowRoot!.getAnimations()) {
          const next = Number(animation.currentTime) + frame.length;
          if (next >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish();
          else Object.assign(animation, { playbackRate: 1e-6, currentTime: next });
        }
      },
      { todos, time, length: FRAME_MS },
    );
    frames.push(await page.screenshot());
  }
}
await browser.close();

const filter = 'split[a][b];[a]palettegen=max_colors=40[p];[b][p]paletteuse=dither=none';
const args = ['-v', 'error', '-y', '-framerate', `${1000 / FRAME_MS}`, '-i', '-', '-filter_complex', filter, FILE];
execFileSync('ffmpeg', args, { input: Buffer.concat(frames) });
if (statSync(FILE).size > MAX_BYTES) throw new Error(`${FILE} is over ${MAX_BYTES} bytes.`);
