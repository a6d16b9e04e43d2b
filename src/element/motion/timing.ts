// Motions that run together end together, since each ending wakes the main thread for a frame.
// The style sheets have the same timing, as `--_move`.
export const MOVE_MS = 300;
const EASING = 'cubic-bezier(.2,.6,.2,1)';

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
