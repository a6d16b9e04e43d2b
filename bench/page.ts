// Runs in the browser: takes one subject through a mount, an advance and an insert.
import { captionOf, plan, task, type Task } from './plan.ts';

export type Operation = 'mount' | 'advance' | 'insert';

export interface Subject {
  /** Draws the tasks in the box, which is empty the first time. */
  show: (tasks: Task[]) => void;
  remove: () => void;
}

export interface Trial {
  update: (operation: Operation) => void;
  /** Makes the update, and resolves to the milliseconds of the frame that shows it. */
  timeFrame: (operation: Operation) => Promise<number>;
  /** Throws unless the update is on the page and its motion is over. */
  checkSettled: (operation: Operation) => void;
  end: () => void;
}

declare global {
  var startTrial: (rows: number, active: number) => void;
  var trial: Trial;
}

/** An animation that lasts longer than this is a spinner. */
const LONGEST_MOTION_MS = 60_000;

function shadowRootsIn(root: Element | ShadowRoot): ShadowRoot[] {
  const elements = [...root.querySelectorAll('*')];
  return elements.flatMap(({ shadowRoot }) => (shadowRoot ? [shadowRoot, ...shadowRootsIn(shadowRoot)] : []));
}

const shows = (box: Element, text: string): boolean =>
  [box, ...shadowRootsIn(box)].some((root) => root.textContent.includes(text));

const isMoving = (box: Element): boolean =>
  [document, ...shadowRootsIn(box)]
    .flatMap((root) => root.getAnimations())
    .filter(({ playState }) => playState === 'running')
    .some(({ effect }) => Number(effect?.getComputedTiming().endTime) < LONGEST_MOTION_MS);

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

/** The list after each operation, and the index of a task whose caption is new in it. */
function stepsOf(rows: number, active: number): Record<Operation, { tasks: Task[]; changed: number }> {
  const next = active + 1;
  return {
    mount: { tasks: plan(rows, active), changed: rows - 1 },
    advance: { tasks: plan(rows, next), changed: next },
    insert: { tasks: plan(rows, next).toSpliced(next + 1, 0, task(rows, 'pending')), changed: next + 1 },
  };
}

export function register(create: (box: HTMLElement) => Subject): void {
  globalThis.startTrial = (rows, active) => {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = 'width: 420px; height: 400px; overflow: auto';
    const subject = create(box);
    const steps = stepsOf(rows, active);

    const update = (operation: Operation): void => subject.show(steps[operation].tasks);

    function isShown(operation: Operation): boolean {
      const { tasks, changed } = steps[operation];
      return shows(box, captionOf(tasks[changed]!));
    }

    globalThis.trial = {
      update,
      timeFrame: (operation) =>
        timeFrame(
          () => update(operation),
          () => isShown(operation),
        ),
      checkSettled(operation) {
        if (!isShown(operation)) throw new Error(`The ${operation} is not on the page.`);
        if (isMoving(box)) throw new Error(`The motion of the ${operation} outlasted its window.`);
      },
      end() {
        subject.remove();
        box.remove();
      },
    };
  };
}
