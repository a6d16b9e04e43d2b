import type { LitElement, ReactiveController } from 'lit';
import type { Shown } from '../source.ts';
import { QUIET_MS } from './timing.ts';

/** The share of its way from which a motion looks still. */
const ARRIVED = 0.999;

interface Host extends LitElement {
  readonly shown: Shown;
}

/**
 * Ends motions before their time: all of them at a first paint, and otherwise those that have arrived, at once. Left
 * to end by itself, a motion on the compositor has Chromium run the main thread for each frame of its last 40 ms.
 */
export class WindDown implements ReactiveController {
  readonly #host: Host;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#host.hasUpdated) return;
    clearTimeout(this.#timer);
    if (this.#host.shown.fresh) this.#finishFrom(0);
    else this.#timer = setTimeout(() => this.#finishFrom(ARRIVED), QUIET_MS);
  }

  #finishFrom(share: number): void {
    // jsdom has no animations.
    for (const animation of this.#host.shadowRoot!.getAnimations?.() ?? []) {
      const { iterations, progress } = animation.effect!.getComputedTiming();
      if (iterations === 1 && (progress ?? 0) >= share) animation.finish();
    }
  }
}
