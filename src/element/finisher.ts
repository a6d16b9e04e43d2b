import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isFinished } from './plan.ts';
import type { Shown } from './source.ts';

export type WhenDone = 'keep' | 'collapse' | 'hide';

/** How long a finished plan stays open before it is put away. */
const LINGER_MS = 1400;

interface Host extends ReactiveControllerHost {
  readonly shown: Shown;
  readonly collapsed: boolean | undefined;
  readonly whenDone: WhenDone | undefined;
}

/** Collapses or hides a finished plan after a moment, and undoes that when a new plan comes. */
export class Finisher implements ReactiveController {
  readonly #host: Host;
  readonly #setCollapsed: (collapsed: boolean) => void;
  /** What the plan on screen calls for, which is `keep` while it is unfinished. */
  #due: WhenDone = 'keep';
  /** What has been done about it, and is ours to undo. */
  #done: WhenDone = 'keep';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, setCollapsed: (collapsed: boolean) => void) {
    this.#host = host;
    this.#setCollapsed = setCollapsed;
    host.addController(this);
  }

  get hides(): boolean {
    return this.#done === 'hide';
  }

  /** The user has toggled the panel, and their choice stands. */
  yieldToUser(): void {
    if (this.#due !== 'collapse') return;
    this.#done = 'keep';
    clearTimeout(this.#timer);
  }

  hostUpdate(): void {
    const { shown, whenDone } = this.#host;
    const due = whenDone && isFinished(shown.plan.rows) ? whenDone : 'keep';
    if (due === this.#due && !shown.fresh) return;
    this.#due = due;
    clearTimeout(this.#timer);
    if (this.#done !== due) this.#undo();
    if (due === 'keep') return;
    // At first paint there is nothing to linger on.
    if (shown.fresh) this.#act();
    else this.#timer = setTimeout(() => this.#act(), LINGER_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #act(): void {
    // A panel that the user has collapsed is not ours to open again.
    if (this.#due === 'collapse' && this.#host.collapsed) return;
    this.#done = this.#due;
    if (this.#done === 'collapse') this.#setCollapsed(true);
    this.#host.requestUpdate();
  }

  #undo(): void {
    if (this.#done === 'collapse' && this.#host.collapsed) this.#setCollapsed(false);
    this.#done = 'keep';
  }
}
