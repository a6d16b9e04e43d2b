import type { LitElement, ReactiveController } from 'lit';
import { progress } from '../../core/todo.ts';
import { find } from '../find.ts';
import { renderHeading, type Heading } from '../heading.ts';
import type { Shown } from '../source.ts';
import { createGhost, fadeAway, UNSEEN } from './ghost.ts';
import { canMove, move } from './timing.ts';
import { createFades } from './track.ts';

interface Host extends LitElement {
  readonly shown: Shown;
  readonly heading: Heading;
}

/** Cross-fades the panel's heading, and rolls its count. */
export class HeaderMotion implements ReactiveController {
  readonly #host: Host;
  readonly #isDrawn: () => boolean;
  readonly #fades = createFades();
  #heading: Heading = { text: '' };
  #count = 0;
  #roll: Animation | undefined;

  constructor(host: Host, isDrawn: () => boolean) {
    this.#host = host;
    this.#isDrawn = isDrawn;
    host.addController(this);
  }

  hostUpdate(): void {
    const { heading, shown } = this.#host;
    const { completed: count, total } = progress(shown.plan.rows);
    if (shown.fresh) this.#stop();
    else if (this.#isDrawn() && canMove(this.#host)) {
      if (heading.text !== this.#heading.text || heading.look !== this.#heading.look) this.#crossFade();
      // The total changes at once, and the count must never read 5/4.
      if (count !== this.#count && this.#count <= total) this.#rollTo(count);
    }
    this.#heading = heading;
    this.#count = count;
  }

  #crossFade(): void {
    const title = find(this.#host.renderRoot, '.title');
    const opacity = this.#fades.current(title);
    if (opacity < UNSEEN) return;
    const ghost = createGhost(renderHeading(this.#heading, true), title, opacity);
    title.after(ghost);
    fadeAway(ghost, move());
    this.#fades.play(title, 0, move());
  }

  /** The old number is put above or below the new one, and the two slide past a window as one. */
  #rollTo(count: number): void {
    const reel = find(this.#host.renderRoot, '.reel');
    const old = find(reel, '.old');
    const rises = count > this.#count;
    old.dataset.text = `${this.#count}`;
    old.style.top = rises ? '-100%' : '100%';
    this.#roll?.cancel();
    this.#roll = reel.animate({ translate: [rises ? '0 100%' : '0 -100%', '0 0'] }, move());
  }

  #stop(): void {
    this.#fades.stop();
    this.#roll?.cancel();
    for (const ghost of this.#host.renderRoot.querySelectorAll('.title.ghost')) ghost.remove();
  }
}
