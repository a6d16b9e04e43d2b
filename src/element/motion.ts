export const MOVE = { duration: 320, easing: 'cubic-bezier(.2,.7,.1,1)' };

let reducedMotion: MediaQueryList | undefined;

export const canMove = (): boolean =>
  !document.hidden && !(reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/**
 * Sets an element's text. With `moving`, the style sheet fades the old text out and the new one in.
 * The old text is a pseudo-element, so that copying, finding and screen readers never meet it.
 */
export function swapText(element: HTMLElement, text: string, moving: boolean): void {
  const old = element.textContent;
  if (old === text) return;
  if (moving && old) {
    element.dataset.was = old;
    element.replaceChildren(Object.assign(document.createElement('span'), { textContent: text }));
  } else {
    element.textContent = text;
    if (old) delete element.dataset.was;
  }
}

export function finishTransitions(root: HTMLElement): void {
  for (const each of root.getAnimations({ subtree: true })) if (each instanceof CSSTransition) each.finish();
}

/** Takes off what set a CSS animation going, or it would play again whenever its element is shown or moved. */
export function onAnimationEnd({ target, animationName }: AnimationEvent): void {
  const parent = (target as Element).parentElement!;
  if (animationName.endsWith('-in')) delete parent.dataset.was;
  if (animationName === 'draw') parent.classList.remove('moving');
}
