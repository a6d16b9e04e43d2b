// Runs in the browser: times the frame that shows each update of one subject.
import { captionOf, plan, task, type Task } from './plan.ts';

export type Operation = 'mount' | 'advance' | 'insert';

export interface Subject {
  /** Draws the tasks in the box, which is empty the first time. */
  show: (tasks: Task[]) => void;
  remove: () => void;
}

declare global {
  var sample: (rows: number, active: number) => Promise<Record<Operation, number>>;
}

/** Longer than any animation, so that each update starts from rest. */
const SETTLE_MS = 550;

function shows(root: Element | ShadowRoot, text: string): boolean {
  if (root.textContent.includes(text)) return true;
  return [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && shows(shadowRoot, text));
}

/** From an animation-frame callback to a message posted from it: script, style, layout and paint. */
function timeFrame(update: () => void, isShown: () => boolean): Promise<number> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    let start = 0;
    requestAnimationFrame(() => {
      start = performance.now();
      port2.postMessage(null);
      update();
    });
    // This runs in the same frame, before it is drawn. Its own time is taken off.
    requestAnimationFrame(() => {
      const checkStart = performance.now();
      if (!isShown()) reject(new Error('The update missed its frame.'));
      start += performance.now() - checkStart;
    });
    port1.addEventListener('message', () => resolve(performance.now() - start));
    port1.start();
  });
}

export function register(create: (box: HTMLElement) => Subject): void {
  globalThis.sample = async (rows, active) => {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = 'width: 420px; height: 400px; overflow: auto';
    const subject = create(box);

    async function time(tasks: Task[], changed: number): Promise<number> {
      const cost = await timeFrame(
        () => subject.show(tasks),
        () => shows(box, captionOf(tasks[changed]!)),
      );
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      return cost;
    }

    const mount = await time(plan(rows, active), rows - 1);
    const advance = await time(plan(rows, active + 1), active + 1);
    const insert = await time(plan(rows, active + 1).toSpliced(active + 2, 0, task(rows, 'pending')), active + 2);
    subject.remove();
    box.remove();
    return { mount, advance, insert };
  };
}
