import type { LitElement, ReactiveController } from 'lit';
import { progress } from '../../core/todo.ts';
import { find } from '../find.ts';
import type { Heading } from '../heading.ts';
import type { Shown } from '../source.ts';
import { createGhost, crossFade } from './ghost.ts';
import { canMove, move } from './timing.ts';
import { rolls } from './track.ts';

interface Host extends LitElement {
  readonly shown: Shown;
  readonly heading: Heading;
}

/** Cross-fades the panel's heading, and rolls its count. */
export class HeaderMotion implements ReactiveController {
  readonly #host: Host;
  readonly #isDrawn: () => boolean;
  #heading: Heading = {};
  #count = 0;

  constructor(host: Host, isDrawn: () => boolean) {
    this.#host = host;
    this.#isDrawn = isDrawn;
    host.addController(this);
  }

  hostUpdate(): void {
    const { heading, shown } = this.#host;
    const { completed: count, total } = progress(shown.plan.rows);
    if (!shown.fresh && this.#isDrawn() && canMove(this.#host)) {
      if (heading.text !== this.#heading.text || heading.row?.look !== this.#heading.row?.look) this.#crossFade();
      // The total changes at once, and the count must never read 5/4.
      if (count !== this.#count && this.#count <= total) this.#rollTo(count);
    }
    this.#heading = heading;
    this.#count = count;
  }

  #crossFade(): void {
    const title = find(this.#host.renderRoot, '.title');
    const ownTitle = title.querySelector<HTMLSlotElement>('[name=title]')?.assignedNodes()[0];
    const ghost = createGhost(title, (ownTitle ?? title).textContent!);
    if (!ghost) return;
    title.after(ghost);
    crossFade(ghost, title, move());
  }

  /** The old number is put above or below the new one, and the two slide past a window as one. */
  #rollTo(count: number): void {
    const reel = find(this.#host.renderRoot, '.reel');
    const old = find(reel, '.old');
    const start = count > this.#count ? 100 : -100;
    old.dataset.text = `${this.#count}`;
    old.style.top = `${-start}%`;
    rolls.play(reel, start, move());
  }
}
