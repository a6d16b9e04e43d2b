/** The share of its way from which a motion looks still. */
const ARRIVED = 0.999;

/** Ends the motions that have come at least `share` of their way. A spinner goes on. */
export function finishMotions(root: ShadowRoot, share: number): void {
  // jsdom has no animations.
  for (const animation of root.getAnimations?.() ?? []) {
    const { iterations, progress } = animation.effect!.getComputedTiming();
    if (iterations === 1 && (progress ?? 0) >= share) animation.finish();
  }
}

/**
 * Cuts off the unseen tails of motions, in a frame that is due anyway. Left to end by itself, a motion on the
 * compositor has Chromium run the main thread for each frame of its last 40 ms.
 */
export const finishArrivedMotions = (root: ShadowRoot): void => finishMotions(root, ARRIVED);
