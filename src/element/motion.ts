export const MOVE = { duration: 320, easing: 'cubic-bezier(.2,.7,.1,1)' };
export const FADE_OUT = { duration: 130, easing: 'ease-out' };

let reducedMotion: MediaQueryList | undefined;

export const canMove = (): boolean =>
  !document.hidden && !(reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** A late start lets whatever was in the way go first. */
export const fadeIn = (element: Element, translate?: string): Animation =>
  element.animate(
    [
      { opacity: 0, offset: 0, ...(translate && { translate }) },
      { opacity: 0, offset: 0.2, easing: 'ease-out' },
    ],
    MOVE.duration,
  );

/**
 * Sets an element's text. With `moving`, the old text fades out as the new one fades in, and both roll by `shift` ems.
 * The old text is a pseudo-element, so that copying, finding and screen readers never meet it.
 */
export function swapText(element: HTMLElement, text: string, moving: boolean, shift = 0): void {
  const old = element.textContent;
  if (old === text) return;
  element.textContent = text;
  if (!moving || !old) return;
  const words = document.createElement('span');
  words.append(...element.childNodes);
  element.append(words);
  element.dataset.was = old;
  element.animate(
    { opacity: [1, 0], ...(shift && { translate: ['0', `0 ${-shift}em`] }) },
    { ...FADE_OUT, pseudoElement: '::before' },
  );
  fadeIn(words, shift ? `0 ${shift}em` : undefined).onfinish = () => {
    if (words.parentNode || !element.firstElementChild) delete element.dataset.was;
  };
}
