import type { Place } from '../scene.ts';
import { move } from './timing.ts';

/** Grows the symbol of a row's marker. A tick's two strokes grow from their corner. */
export function drawSymbol(row: Element): void {
  const marker = row.querySelector(':scope > .drawn:not(.pending, .in_progress)');
  const keyframes = [{ transform: 'scale(0)' }, { transform: 'scale(0)', offset: 0.4 }, { transform: 'none' }];
  marker?.animate(keyframes, { ...move(), pseudoElement: '::after' });
}

/** The quiet moment when a plan is finished: a wave through the markers of these rows. */
export function celebrate(places: Place[]): void {
  for (const [at, { node }] of places.entries()) {
    const timing = { duration: 420, delay: 300 + at * 45, easing: 'ease-in-out' };
    node.firstElementChild!.animate({ transform: ['none', 'scale(1.25)', 'none'] }, timing);
  }
}
