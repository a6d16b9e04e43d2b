// A change is a cross-fade: the node takes its new look at once and fades in, while a ghost of its old look fades out.
// That one pair of animations does the work of one each for the marker, the text, its colour and the tint.
import { render, type TemplateResult } from 'lit';

/** Fainter than this, a node has not been seen, and needs no ghost. */
export const UNSEEN = 0.02;

/** Draws a ghost of `original`. Call it before `original` changes. */
export function createGhost(template: TemplateResult, original: Element, opacity: number): HTMLElement {
  const fragment = document.createDocumentFragment();
  render(template, fragment);
  const ghost = fragment.firstElementChild as HTMLElement;
  ghost.setAttribute('aria-hidden', 'true');
  if (opacity < 1) ghost.style.opacity = `${opacity}`;
  const spinner = original.querySelector('.drawn.in_progress');
  if (spinner) ghost.style.setProperty('--_angle', getComputedStyle(spinner, '::before').rotate);
  return ghost;
}

export function fadeAway(ghost: HTMLElement, timing: KeyframeAnimationOptions): void {
  const fade = ghost.animate({ opacity: 0 }, { ...timing, fill: 'forwards' });
  fade.onfinish = () => ghost.remove();
  fade.oncancel = () => ghost.remove();
}
