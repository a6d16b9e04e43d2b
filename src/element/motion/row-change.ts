import { find } from '../find.ts';
import { isFinished, type Row } from '../plan.ts';
import type { Place, Scene } from '../scene.ts';
import { overlaps } from '../scroll-rules.ts';
import { createGhost, crossFade } from './ghost.ts';
import { findJumpers } from './jumpers.ts';
import { celebrate, drawSymbol } from './markers.ts';
import { HOLD_MS, move, QUICK } from './timing.ts';
import { fades, glides } from './track.ts';

/** How far rows must have parted before there is room for what comes between them. */
const ROOM = 0.7;
/** A jumper glides unseen until it is this many pixels from its place. */
const LANDING = 10;
/** A list with no cap can have any number of rows in view. */
const MAX_MOVING_ROWS = 50;

/**
 * The motion of one update, in three overlapping steps, so that no text is printed over another: what leaves fades
 * out, the rows that stay glide, and what arrives fades in. A row that changes places both leaves and arrives.
 */
export class RowChange {
  /** The node that holds the rows. */
  readonly #container: HTMLElement;
  readonly #before: Scene;
  readonly #jumpers: Set<string>;
  readonly #ghosts = new Map<string, HTMLElement>();

  /** Puts the ghosts in place. Call it before `rows` are rendered, so that one layout serves both. */
  constructor(container: HTMLElement, before: Scene, rows: readonly Row[]) {
    this.#container = container;
    this.#before = before;
    this.#jumpers = findJumpers(before.rows, rows);
    const nextRows = new Map(rows.map((row) => [row.key, row]));
    for (const place of placesInView(before)) {
      const { key, look, caption } = place.row;
      const next = nextRows.get(key);
      const looksTheSame = next?.look === look && next.caption === caption;
      if (!looksTheSame || this.#jumpers.has(key)) this.#addGhost(place);
    }
    container.append(...this.#ghosts.values());
  }

  /** Starts the animations. All measuring comes first, since an animation would call for another layout. */
  play(after: Scene): void {
    const growths = new Map([...this.#ghosts.keys()].map((key) => [key, this.#growthOf(key, after)]));
    const arrivals = this.#findArrivals(after);

    const hold = [...growths.values()].some((growth) => growth < 0) ? HOLD_MS : 0;
    this.#drawSymbols(after);
    const hasGlides = this.#glideRows(after, move(hold));
    for (const node of arrivals) fades.play(node, 0, move(hold), hasGlides ? waitFor(node) : 0);
    for (const [key, growth] of growths) {
      crossFade(this.#ghosts.get(key)!, this.#staysAt(key, after)?.node, crossFadeTiming(growth, hold));
    }
    if (isFinished(after.rows) && !isFinished(this.#before.rows)) celebrate(placesInView(after));
  }

  #addGhost({ row, node, top, height }: Place): void {
    const ghost = createGhost(node, row.caption);
    if (!ghost) return;
    ghost.style.top = `${top + glides.current(node)}px`;
    ghost.style.height = `${height}px`;
    this.#ghosts.set(row.key, ghost);
  }

  /** The new place of a row that neither leaves nor jumps. */
  #staysAt(key: string, after: Scene): Place | undefined {
    return this.#jumpers.has(key) ? undefined : after.places.get(key);
  }

  /** How much taller a row's text is than its ghost's. It is negative where the ghost must make way. */
  #growthOf(key: string, after: Scene): number {
    const place = this.#staysAt(key, after);
    const oldHeight = find(this.#ghosts.get(key)!, '.text').offsetHeight;
    const newHeight = place ? find(place.node, '.text').offsetHeight : 0;
    // The ghost of the app's own text is empty, and in nobody's way.
    return oldHeight ? newHeight - oldHeight : 0;
  }

  /** New rows, jumpers, and the app's detail when it is new to its row. */
  #findArrivals(after: Scene): HTMLElement[] {
    const before = this.#before;
    const places = placesInView(after).filter(({ row }) => !this.#staysAt(row.key, before));
    const arrivals = places.map(({ node }) => node);
    if (after.detail && after.detail !== before.detail) arrivals.push(after.detail);
    return arrivals;
  }

  /** Starts each row where it was, and the whole list where it was scrolled to. Says whether any row glides. */
  #glideRows(after: Scene, timing: KeyframeAnimationOptions): boolean {
    const before = this.#before;
    const scrolled = after.view.top - before.view.top;
    if (Math.abs(scrolled) >= after.view.height) return false;
    if (scrolled) glides.play(this.#container, scrolled + glides.current(this.#container), timing);

    let hasGlides = false;
    for (const key of new Set([...placesInView(before), ...placesInView(after)].map(({ row }) => row.key))) {
      const from = before.places.get(key);
      const to = after.places.get(key);
      if (!from || !to || from.top === to.top) continue;
      const offset = from.top + glides.current(to.node) - to.top;
      glides.play(to.node, offset, timing);
      if (!this.#jumpers.has(key)) this.#ghosts.get(key)?.animate({ translate: `0 ${-offset}px` }, timing);
      hasGlides = true;
    }
    return hasGlides;
  }

  /** Animating a pseudo-element brings styles up to date, which is free only before the other animations begin. */
  #drawSymbols(after: Scene): void {
    for (const key of this.#ghosts.keys()) {
      const place = this.#staysAt(key, after);
      if (place && place.row.look !== this.#before.places.get(key)!.row.look) drawSymbol(place.node);
    }
  }
}

const waitFor = (arrival: Element): number => Math.max(ROOM, 1 - LANDING / Math.abs(glides.current(arrival)));

/** A text that grows waits for its room. While rows wait to close a gap, the other ghosts hurry. */
function crossFadeTiming(growth: number, hold: number): KeyframeAnimationOptions {
  if (growth > 0) return move(hold + HOLD_MS);
  return hold ? QUICK : move();
}

function placesInView({ places, view }: Scene): Place[] {
  return [...places.values()].filter((place) => overlaps(place, view)).slice(0, MAX_MOVING_ROWS);
}
