import { find } from '../find.ts';
import { ownSlot, renderRowGhost } from '../list.ts';
import { isFinished, type Row } from '../plan.ts';
import { overlaps, type Span } from '../scroll-rules.ts';
import { createGhost, fadeAway, UNSEEN } from './ghost.ts';
import { findJumpers } from './jumpers.ts';
import { celebrate, drawSymbol } from './markers.ts';
import { HOLD_MS, move, QUICK } from './timing.ts';
import type { Track } from './track.ts';

/** How far rows must have parted before there is room for what comes between them. */
const ROOM = 0.7;
/** A list with no cap can have any number of rows in view. */
const MAX_MOVING_ROWS = 50;
/** The app's own content has no ghost, so its row must not start from nothing. */
const OWN_CONTENT_OPACITY = 0.5;

export interface Place extends Span {
  row: Row;
  node: HTMLElement;
}

/** The list at one moment. */
export interface Scene {
  rows: readonly Row[];
  places: Map<string, Place>;
  view: Span;
  ownSlots: ReadonlySet<string>;
}

export interface Stage {
  /** The node that holds the rows. */
  container: HTMLElement;
  glides: Track;
  fades: Track;
}

/**
 * The motion of one update, in three overlapping steps, so that no text is printed over another: what leaves fades
 * out, the rows that stay glide, and what arrives fades in. A row that changes places both leaves and arrives.
 */
export class RowChange {
  readonly #stage: Stage;
  readonly #before: Scene;
  readonly #jumpers: Set<string>;
  readonly #ghosts = new Map<string, HTMLElement>();

  /** Puts the ghosts in place. Call it before the rows are rendered, so that one layout serves both. */
  constructor(stage: Stage, before: Scene, rows: readonly Row[]) {
    this.#stage = stage;
    this.#before = before;
    this.#jumpers = findJumpers(before.rows, rows);
    const nextRows = new Map(rows.map((row) => [row.key, row]));
    for (const place of placesInView(before)) {
      const { key, look, caption } = place.row;
      const next = nextRows.get(key);
      const looksTheSame = next?.look === look && next.caption === caption;
      if (!looksTheSame || this.#jumpers.has(key)) this.#addGhost(place);
    }
    find(stage.container, '.ghosts').append(...this.#ghosts.values());
  }

  /** Starts the animations. Everything is measured before the first of them, which would spoil the layout. */
  play(after: Scene): void {
    const growths = new Map([...this.#ghosts.keys()].map((key) => [key, this.#growthOf(key, after)]));
    const movedDetail = this.#findMovedDetail(after);
    const hold = [...growths.values()].some((growth) => growth < 0) ? HOLD_MS : 0;
    const hasGlides = this.#glideRows(after, move(hold));
    const arrive = (node: Element): void => this.#stage.fades.play(node, 0, move(hold), hasGlides ? ROOM : 0);

    for (const [key, growth] of growths) {
      const timing = growth > 0 ? move(hold + HOLD_MS) : hold ? QUICK : move();
      fadeAway(this.#ghosts.get(key)!, timing);
      if (!this.#leaves(key, after)) this.#fadeIn(after.places.get(key)!, timing);
    }
    const inView = placesInView(after);
    for (const { row, node } of inView) {
      if (!this.#before.places.has(row.key) || this.#jumpers.has(row.key)) arrive(node);
    }
    if (movedDetail) arrive(movedDetail);
    if (isFinished(after.rows) && !isFinished(this.#before.rows)) celebrate(inView.map(({ node }) => node));
  }

  #addGhost({ row, node, top, height }: Place): void {
    const { fades, glides } = this.#stage;
    const opacity = fades.current(node);
    if (opacity < UNSEEN) return;
    const ghost = createGhost(renderRowGhost(row, this.#before.ownSlots), node, opacity);
    ghost.style.top = `${top + glides.current(node)}px`;
    ghost.style.height = `${height}px`;
    this.#ghosts.set(row.key, ghost);
  }

  #leaves(key: string, after: Scene): boolean {
    return !after.places.has(key) || this.#jumpers.has(key);
  }

  /** How much taller a row's text is than its ghost's. It is negative where the ghost must make way. */
  #growthOf(key: string, after: Scene): number {
    if (this.#leaves(key, after)) return -1;
    const oldHeight = find(this.#ghosts.get(key)!, '.text').offsetHeight;
    return oldHeight && find(after.places.get(key)!.node, '.text').offsetHeight - oldHeight;
  }

  #findMovedDetail(after: Scene): HTMLElement | undefined {
    const detail = this.#stage.container.querySelector<HTMLElement>('.detail');
    if (!detail?.offsetHeight) return undefined;
    const [was, is] = [this.#before, after].map(({ rows }) => rows.find(({ status }) => status === 'in_progress'));
    return was?.key === is?.key ? undefined : detail;
  }

  /** Starts each row where it was, and the whole list where it was scrolled to. Says whether any row glides. */
  #glideRows(after: Scene, timing: KeyframeAnimationOptions): boolean {
    const { container, glides } = this.#stage;
    const before = this.#before;
    const scrolled = after.view.top - before.view.top;
    if (!after.view.height || Math.abs(scrolled) >= after.view.height) return false;
    if (scrolled) glides.play(container, scrolled + glides.current(container), timing);

    let hasGlides = false;
    for (const key of new Set([...placesInView(before), ...placesInView(after)].map(({ row }) => row.key))) {
      const from = before.places.get(key);
      const to = after.places.get(key);
      if (!from || !to || from.top === to.top) continue;
      const offset = from.top + glides.current(to.node) - to.top;
      glides.play(to.node, offset, timing);
      if (!this.#jumpers.has(key))
        this.#ghosts.get(key)?.animate({ translate: `0 ${-offset}px` }, { ...timing, fill: 'both' });
      hasGlides = true;
    }
    return hasGlides;
  }

  #fadeIn({ row, node }: Place, timing: KeyframeAnimationOptions): void {
    const { ownSlots, places } = this.#before;
    const hadOwnContent = ownSlot(ownSlots, 'text', row) ?? ownSlot(ownSlots, 'marker', row);
    this.#stage.fades.play(node, hadOwnContent ? OWN_CONTENT_OPACITY : 0, timing);
    if (places.get(row.key)!.row.look !== row.look) drawSymbol(node, move(timing.delay));
  }
}

function placesInView({ places, view }: Scene): Place[] {
  return [...places.values()].filter((place) => overlaps(place, view)).slice(0, MAX_MOVING_ROWS);
}
