/** Eases one property of a node back to its resting value, and knows how far it has come. */
class Track {
  readonly #rest: number;
  readonly #keyframe: (value: number) => Keyframe;
  readonly #latest = new WeakMap<Element, { animation: Animation; from: number; wait: number }>();

  constructor(rest: number, keyframe: (value: number) => Keyframe) {
    this.#rest = rest;
    this.#keyframe = keyframe;
  }

  /** The value that is on screen, from which an interrupted motion carries on. */
  current(node: Element): number {
    const latest = this.#latest.get(node);
    if (!latest) return this.#rest;
    const { animation, from, wait } = latest;
    const progress = animation.effect!.getComputedTiming().progress ?? 1;
    const share = Math.max(0, progress - wait) / (1 - wait);
    return from + (this.#rest - from) * share;
  }

  /** With `wait`, the node stays at `from` for that share of the curve. Unlike a delay, that wakes nothing. */
  play(node: Element, from: number, timing: KeyframeAnimationOptions, wait = 0): void {
    this.#latest.get(node)?.animation.cancel();
    const keyframes = [0, wait].map((offset) => ({ ...this.#keyframe(from), offset }));
    this.#latest.set(node, { animation: node.animate(keyframes, timing), from, wait });
  }
}

export const fades = new Track(1, (opacity) => ({ opacity }));

/** Pixels down from where the layout has put a node. */
export const glides = new Track(0, (pixels) => ({ translate: `0 ${pixels}px` }));

/** Percent of a node's own height. */
export const rolls = new Track(0, (percent) => ({ translate: `0 ${percent}%` }));
