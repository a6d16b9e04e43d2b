import type { ReactiveController } from 'lit';
import { find } from '../find.ts';
import type { ListHost } from '../list.ts';
import type { Scroller } from '../scroller.ts';
import { finishMotions } from './finish.ts';
import { RowChange } from './row-change.ts';
import { canMove } from './timing.ts';

/** Plays the difference when the rows change, and keeps a first paint still. */
export class RowMotion implements ReactiveController {
  readonly #host: ListHost;
  readonly #scroller: Scroller;
  #change: RowChange | undefined;

  /** The scroller must have been added to the host first, so that it has measured and scrolled by `hostUpdated`. */
  constructor(host: ListHost, scroller: Scroller) {
    this.#host = host;
    this.#scroller = scroller;
    host.addController(this);
  }

  hostUpdate(): void {
    const { listed, shown, renderRoot } = this.#host;
    const before = this.#scroller.scene;
    if (shown.fresh || !shown.changed || !before.view.height || !canMove(this.#host)) return;
    this.#change = new RowChange(find(renderRoot, '.rows'), before, listed.rows);
  }

  hostUpdated(): void {
    const { shown, hasUpdated, shadowRoot } = this.#host;
    // Nothing of another chat may go on moving, and the bar must not slide over from its place.
    if (shown.fresh && hasUpdated) finishMotions(shadowRoot!, 0);
    this.#change?.play(this.#scroller.scene);
    this.#change = undefined;
  }
}
