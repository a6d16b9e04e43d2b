/**
 * One timing serves nearly every motion. Its curve is half-way in 45 ms and all but there in 300. The rest is a tail
 * that nobody sees, which `finishArrivedMotions` cuts off. The style sheets have the same timing, as `--_move`.
 */
const MOVE_MS = 645;
const EASING = 'cubic-bezier(.14,1,.08,1)';

/** How long rows wait for what leaves to fade, before they close the gap. */
export const HOLD_MS = 90;

export const move = (delay = 0): KeyframeAnimationOptions => ({
  duration: MOVE_MS,
  easing: EASING,
  delay,
  fill: 'backwards',
});

/** For what must be gone before something else takes its place. */
export const QUICK: KeyframeAnimationOptions = { duration: 120, easing: 'ease-out' };

/** Nothing moves in a background tab, or for a user who asks for less motion. */
export function canMove({ ownerDocument }: Element): boolean {
  return !ownerDocument.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
