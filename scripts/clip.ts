// Films the real panel for the README, one frozen frame at a time. It needs ffmpeg, and looks best with the font Inter.
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { chromiumOptions } from './browsers.js';
import { PAGE, SCENES, type Scene } from './clip-scenes.ts';

const FILE = 'docs/clip.gif';
const MAX_BYTES = 500_000;
const FRAME_MS = 40;

/** Runs in the page: shows a scene, then moves each animation on by one frame and holds it there. */
async function drawFrame([{ todos, tool = '', asks }, taskMs, frameMs]: readonly [
  Scene,
  number,
  number,
]): Promise<void> {
  const panel = document.querySelector('todo-panel')!;
  const seconds = Math.floor(taskMs / 1000);
  panel.querySelector('#tool')!.textContent = tool;
  panel.querySelector('#timer')!.textContent = `0:${String(seconds).padStart(2, '0')}`;
  panel.querySelector<HTMLElement>('[slot=actions]')!.hidden = !asks;
  if (!taskMs) panel.todos = todos;
  await panel.updateComplete;

  for (const animation of panel.shadowRoot!.getAnimations()) {
    const next = Number(animation.currentTime) + frameMs;
    if (next >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish();
    else Object.assign(animation, { playbackRate: 1e-6, currentTime: next });
  }
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 420, height: 208 }, deviceScaleFactor: 2 });
const { outputFiles } = buildSync({ entryPoints: ['src/element/index.ts'], bundle: true, write: false });
await page.setContent(PAGE);
await page.addScriptTag({ content: outputFiles[0]!.text });

const frames: Buffer[] = [];
let taskMs = 0;
for (const [at, scene] of SCENES.entries()) {
  if (scene.todos !== SCENES[at - 1]?.todos) taskMs = 0;
  for (let time = 0; time < scene.ms; time += FRAME_MS) {
    await page.evaluate(drawFrame, [scene, taskMs, FRAME_MS] as const);
    frames.push(await page.screenshot());
    taskMs += FRAME_MS;
  }
}
await browser.close();

const filter = 'split[a][b];[a]palettegen=max_colors=40[p];[b][p]paletteuse=dither=none';
const args = ['-v', 'error', '-y', '-framerate', `${1000 / FRAME_MS}`, '-i', '-', '-filter_complex', filter, FILE];
execFileSync('ffmpeg', args, { input: Buffer.concat(frames) });
if (statSync(FILE).size > MAX_BYTES) throw new Error(`${FILE} is over ${MAX_BYTES} bytes.`);
