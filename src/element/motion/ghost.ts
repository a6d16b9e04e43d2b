// A change is a cross-fade: the node takes its new look at once and fades in, while a ghost of its old look fades out.
// That one pair of animations does the work of one each for the marker, the text, its colour and the tint.
import { fades } from './track.ts';

/** Fainter than this, a node has not been seen. */
const UNSEEN = 0.02;

/**
 * A lifeless copy of a row or a heading that is about to change, unless it has yet to fade in. Its text is a
 * pseudo-element, so that finding, copying and tests never meet it.
 */
export function createGhost(original: HTMLElement, text: string): HTMLElement | undefined {
  const opacity = fades.current(original);
  if (opacity < UNSEEN) return undefined;
  const ghost = original.cloneNode(true) as HTMLElement;
  ghost.classList.add('ghost');
  ghost.setAttribute('inert', '');
  ghost.setAttribute('aria-hidden', 'true');
  if (opacity < 1) ghost.style.opacity = `${opacity}`;

  // The app's own content cannot be in two places, so it is left out.
  for (const slot of ghost.querySelectorAll('slot, .detail')) slot.remove();
  const words = ghost.querySelector<HTMLElement>('.caption, .text:not(.own)');
  words?.replaceChildren();
  words?.setAttribute('data-text', text);

  const spinner = original.querySelector('.drawn.in_progress');
  if (spinner) ghost.style.setProperty('--_angle', getComputedStyle(spinner, '::before').rotate);
  return ghost;
}

/** Fades the ghost out and `original`, if it stays, in. One with the app's own content would blink, so it is spared. */
export function crossFade(ghost: HTMLElement, original: Element | undefined, timing: KeyframeAnimationOptions): void {
  if (original && !ghost.querySelector('.own')) fades.play(original, 0, timing);
  const fade = ghost.animate({ opacity: 0 }, { ...timing, fill: 'both' });
  fade.onfinish = () => ghost.remove();
  fade.oncancel = () => ghost.remove();
}
