import type { LitElement, ReactiveController } from 'lit';
import { find } from '../find.ts';
import { SizeWatcher } from '../size-watcher.ts';
import type { Shown } from '../source.ts';
import { canMove, HOLD_MS } from './timing.ts';

/** The height is the one motion that costs a layout in each frame, so it is brief. */
const durationFor = (pixels: number): number => Math.min(55 + pixels, 220);

interface Host extends LitElement {
  readonly shown: Shown;
  readonly collapsed: boolean | undefined;
  /** The panel is to take no space. */
  readonly isGone: boolean;
}

/**
 * Eases the panel's frame from one height to the next. Meanwhile the frame has the class `resizing`, which keeps
 * in sight what is being put away. Once the frame has gone, the host gets the attribute `empty`.
 */
export class HeightMotion implements ReactiveController {
  /** The height on screen, which is unknown until the first frame. */
  height: number | undefined;

  readonly #host: Host;
  readonly #onFold: () => void;
  #fold: 'gone' | 'collapsed' | 'open' = 'gone';
  /** This update changes the fold. */
  #folds = false;
  #animation: Animation | undefined;

  /** `onFold` is called when the panel has been collapsed or opened, and is laid out as it will end up. */
  constructor(host: Host, onFold: () => void) {
    this.#host = host;
    this.#onFold = onFold;
    host.addController(this);
    new SizeWatcher(host, '.frame', () => (this.height = this.#frame.offsetHeight));
  }

  hostUpdate(): void {
    const { shown, collapsed, isGone } = this.#host;
    const fold = isGone ? 'gone' : collapsed ? 'collapsed' : 'open';
    this.#folds = fold !== this.#fold;
    this.#fold = fold;
    if (!shown.changed && !this.#folds) return;
    if (this.#animation) this.height = this.#frame.offsetHeight;
    this.#stop();
    if (!isGone) this.#host.removeAttribute('empty');
  }

  hostUpdated(): void {
    const { shown, isGone } = this.#host;
    if (!shown.changed && !this.#folds) return;
    const from = this.height;
    // The first frame forces no layout, since the watcher reports before it is drawn.
    if (from === undefined) {
      if (isGone) this.height = 0;
      return this.#settle();
    }
    const to = this.#frame.offsetHeight;
    this.height = to;
    if (this.#folds) this.#onFold();
    if (from === to || shown.fresh || !canMove(this.#host)) this.#settle();
    else this.#ease(from, to);
  }

  get #frame(): HTMLElement {
    return find(this.#host.renderRoot, '.frame');
  }

  #ease(from: number, to: number): void {
    const fades = from === 0 || to === 0;
    const keyframes = [from, to].map((height) => ({
      height: `${height}px`,
      ...(fades && { opacity: height ? 1 : 0 }),
    }));
    // Rows wait before they close a gap, and the edge must not cut them off.
    const delay = to < from && !this.#folds ? HOLD_MS + 40 : 0;
    const duration = durationFor(Math.abs(to - from));
    this.#frame.classList.add('resizing');
    this.#animation = this.#frame.animate(keyframes, { duration, delay, easing: 'ease-out', fill: 'both' });
    this.#animation.onfinish = () => this.#settle();
  }

  #stop(): void {
    if (!this.#animation) return;
    this.#animation.onfinish = null;
    this.#animation.cancel();
    this.#animation = undefined;
    this.#frame.classList.remove('resizing');
  }

  /** An element that has been given no list yet stays in the layout, since it may be showing the server's HTML. */
  #settle(): void {
    this.#stop();
    const { isGone, shown } = this.#host;
    this.#host.toggleAttribute('empty', isGone && shown.plan.source !== undefined);
  }
}
