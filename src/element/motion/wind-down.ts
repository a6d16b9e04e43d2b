import type { LitElement, ReactiveController } from 'lit';
import { MOVE_MS, QUIET_MS } from './timing.ts';

const ARRIVED = 0.99;

/**
 * Ends the motions that have arrived, all at once. Left to end by itself, a motion on the compositor has Chromium run
 * the main thread for each frame of its last 40 ms.
 */
export class WindDown implements ReactiveController {
  readonly #host: LitElement;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#host.hasUpdated) this.#timer ??= setTimeout(() => this.#finish(), QUIET_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #finish(): void {
    this.#timer = undefined;
    // jsdom has no animations.
    for (const animation of this.#host.shadowRoot!.getAnimations?.() ?? []) {
      const { duration, progress } = animation.effect!.getComputedTiming();
      if (animation.playState === 'running' && duration === MOVE_MS && progress! > ARRIVED) animation.finish();
    }
  }
}
