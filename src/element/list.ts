import { matchRows } from '../core/similar.ts';
import { isActive, isOpen, type TodoSnapshot } from '../core/todo.ts';
import { glideRows, measureRows, type Place, type Places } from './glide.ts';
import { estimateGroups, GROUP_SIZE, placeRow, removeRow } from './groups.ts';
import type { TodoLabels } from './labels.ts';
import { MOVE } from './motion.ts';
import { Row } from './row.ts';
import { Scroller } from './scroller.ts';

// A leaving row fades early and a new one late, so that they seldom overlap.
const FADE_OUT = [{ opacity: 0, offset: 0.35 }, { opacity: 0 }];
const FADE_IN = [
  { opacity: 0, offset: 0 },
  { opacity: 0, offset: 0.2, easing: 'ease-out' },
];

/** Keeps the rows in a list element up to date: measure, change the DOM, then animate the difference. */
export class TaskList {
  readonly #list: HTMLElement;
  readonly #scroller: Scroller;
  #rows: Row[] = [];
  #glides: Animation[] = [];
  #pinned: (HTMLElement | null | undefined)[] = [];

  constructor(list: HTMLElement) {
    this.#list = list;
    this.#scroller = new Scroller(list);
  }

  /** Call it before anything changes, while the layout is still clean. */
  measure(): Places {
    return measureRows(this.#list);
  }

  clear(): void {
    this.#scroller.disconnect();
    this.#list.replaceChildren();
    this.#rows = [];
  }

  /**
   * Changes the rows. With `before`, those in view animate, from wherever an earlier change has got them to.
   * Returns the step that sets them gliding, so that the caller can first measure the layout at rest.
   */
  show({ todos, idle }: TodoSnapshot, labels: TodoLabels, before?: Places): () => void {
    for (const glide of this.#glides.splice(0)) glide.cancel();
    const old = this.#rows;
    const sources = matchRows(old, todos);
    const entering = new Set<HTMLElement>();
    const kept = new Uint8Array(old.length);
    for (const source of sources) kept[source] = 1;
    old.forEach(({ node }, at) => kept[at] || this.#remove(node, before?.get(node)));

    let previous: HTMLElement | undefined;
    let furthest = -1;
    let reshaped = todos.length !== old.length;
    this.#rows = todos.map((todo, at) => {
      const source = sources[at]!;
      const row = old[source] ?? new Row();
      row.paint(todo, idle, labels, !!before?.has(row.node));
      if (source > furthest) furthest = source;
      else {
        placeRow(this.#list, row.node, previous);
        if (source < 0 && before) entering.add(row.node);
        reshaped = true;
      }
      previous = row.node;
      return row;
    });
    if (reshaped) estimateGroups(this.#list);
    this.#aim(furthest < 0, !!before);

    return () => {
      if (!before) return;
      const after = this.measure();
      for (const node of after.keys()) if (entering.has(node)) node.animate(FADE_IN, MOVE.duration);
      this.#glides = glideRows(before, after, entering);
      // While rows glide the list is shorter than it will be, which can hold a scroll back.
      if (this.#glides[0]) this.#glides[0].onfinish = () => this.#scroller.sync(true);
    };
  }

  /** The quiet moment when a plan is finished: a wave through the markers in view. */
  celebrate(places: Places): void {
    [...places.keys()].forEach((node, at) =>
      node.firstElementChild!.animate(
        { scale: [1, 1.25, 1] },
        { duration: 420, delay: MOVE.duration + at * 45, easing: 'ease-in-out' },
      ),
    );
  }

  #remove(node: HTMLElement, place: Place | undefined): void {
    if (!place) return removeRow(node);
    // It stays where it was but gives up its room, and is gone once the others have closed the gap.
    node.inert = true;
    node.ariaHidden = 'true';
    node.style.marginBottom = `${-place.height}px`;
    const fade = node.animate(FADE_OUT, MOVE.duration);
    fade.onfinish = fade.oncancel = () => removeRow(node);
  }

  #aim(isNewPlan: boolean, smooth: boolean): void {
    const rows = this.#rows;
    const row = rows.find(isActive) ?? rows.find(isOpen);
    const at = row ? rows.indexOf(row) : 0;
    // The browser notices a skipped group only a frame after a scroll reaches it, so those around the row never are.
    const isLong = this.#list.classList.toggle('long', rows.length > 2 * GROUP_SIZE);
    const pinned = isLong ? [at - 5, at, at + 5].map((near) => rows[near]?.node.parentElement) : [];
    for (const group of [...this.#pinned, ...pinned]) group?.classList.toggle('pinned', pinned.includes(group));
    this.#pinned = pinned;

    this.#scroller.aim(row?.node, isNewPlan);
    // A short list's first paint needs no layout here: the scroller hears of its size before the frame is drawn.
    if (smooth || isLong || !isNewPlan) this.#scroller.sync(smooth);
  }
}
