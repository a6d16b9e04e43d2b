/** Eases one property of any number of nodes back to its resting value, and knows how far each has come. */
export class Track {
  readonly #rest: number;
  readonly #keyframe: (value: number) => Keyframe;
  readonly #running = new Map<Element, { animation: Animation; from: number; wait: number }>();

  constructor(rest: number, keyframe: (value: number) => Keyframe) {
    this.#rest = rest;
    this.#keyframe = keyframe;
  }

  /** The value that is on screen, from which an interrupted motion carries on. */
  current(node: Element): number {
    const running = this.#running.get(node);
    if (!running) return this.#rest;
    const progress = running.animation.effect!.getComputedTiming().progress ?? 1;
    const share = Math.max(0, progress - running.wait) / (1 - running.wait);
    return running.from + (this.#rest - running.from) * share;
  }

  /** With `wait`, the node stays at `from` for that share of the curve. Unlike a delay, that wakes nothing. */
  play(node: Element, from: number, timing: KeyframeAnimationOptions, wait = 0): void {
    this.#running.get(node)?.animation.cancel();
    const keyframes = [0, wait].map((offset) => ({ ...this.#keyframe(from), offset }));
    const animation = node.animate(keyframes, timing);
    this.#running.set(node, { animation, from, wait });
    animation.onfinish = () => {
      if (this.#running.get(node)?.animation === animation) this.#running.delete(node);
    };
  }

  stop(): void {
    for (const { animation } of this.#running.values()) animation.cancel();
    this.#running.clear();
  }
}

export const createFades = (): Track => new Track(1, (opacity) => ({ opacity }));

/** The values are offsets in pixels, downwards from where the layout has put a node. */
export const createGlides = (): Track => new Track(0, (offset) => ({ translate: `0 ${offset}px` }));
