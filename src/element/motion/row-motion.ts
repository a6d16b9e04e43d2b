import type { ReactiveController } from 'lit';
import { find } from '../find.ts';
import type { ListHost } from '../list.ts';
import type { Row } from '../plan.ts';
import type { Scroller } from '../scroller.ts';
import { SizeWatcher } from '../size-watcher.ts';
import { RowChange, type Place, type Scene } from './row-change.ts';
import { canMove } from './timing.ts';
import { createFades, createGlides } from './track.ts';

/**
 * Remembers where the rows are, and plays the difference when they change. It cannot wait for an update to measure
 * the old places, since by then React has already changed what is in the slots.
 */
export class RowMotion implements ReactiveController {
  readonly #host: ListHost;
  readonly #scroller: Scroller;
  readonly #glides = createGlides();
  readonly #fades = createFades();
  #rows: readonly Row[] = [];
  #ownSlots: ReadonlySet<string> = new Set();
  #places = new Map<string, Place>();
  #change: RowChange | undefined;

  /** The scroller must have been added to the host first, so that it has scrolled before the rows are measured. */
  constructor(host: ListHost, scroller: Scroller) {
    this.#host = host;
    this.#scroller = scroller;
    host.addController(this);
    new SizeWatcher(host, '.rows', () => this.#measure());
  }

  hostUpdate(): void {
    const { listed, shown, hasUpdated } = this.#host;
    if (!hasUpdated) return;
    if (shown.fresh) return this.#stop();
    if (listed.rows === this.#rows || !this.#scroller.view.height || !canMove(this.#host)) return;
    const stage = { container: this.#container, glides: this.#glides, fades: this.#fades };
    this.#change = new RowChange(stage, this.#scene, listed.rows);
  }

  hostUpdated(): void {
    const { listed, ownSlots, hasUpdated } = this.#host;
    this.#ownSlots = ownSlots;
    if (listed.rows === this.#rows) return;
    this.#rows = listed.rows;
    if (hasUpdated) this.#measure();
    this.#change?.play(this.#scene);
    this.#change = undefined;
  }

  get #container(): HTMLElement {
    return find(this.#host.renderRoot, '.rows');
  }

  get #scene(): Scene {
    return { rows: this.#rows, places: this.#places, view: this.#scroller.view, ownSlots: this.#ownSlots };
  }

  /** Offsets leave out transforms, both our own glides and a page's `scale`. */
  #measure(): void {
    const nodes = this.#container.children;
    this.#places = new Map();
    for (const [at, row] of this.#rows.entries()) {
      const node = nodes[at] as HTMLElement;
      this.#places.set(row.key, { row, node, top: node.offsetTop, height: node.offsetHeight });
    }
  }

  #stop(): void {
    this.#glides.stop();
    this.#fades.stop();
    find(this.#container, '.ghosts').replaceChildren();
  }
}
