import type { ReactiveController } from 'lit';
import { find } from './find.ts';
import type { ListHost } from './list.ts';
import { isFinished } from './plan.ts';
import { measureScene, measureView, NO_SCENE } from './scene.ts';
import { bottomOf, roomAround, rowToFollow, viewTopFor, type Span } from './scroll-rules.ts';
import { SizeWatcher } from './size-watcher.ts';

/**
 * Keeps the active row of a capped list in view, unless the user has scrolled away from it. It never scrolls the page.
 * It scrolls at once, and `RowMotion` makes that look smooth, so any scroll that is under way is the user's.
 */
export class Scroller implements ReactiveController {
  /** The list as it was last measured. It is kept current, since React changes the slots before the host updates. */
  scene = NO_SCENE;

  readonly #host: ListHost;
  #yielded = false;

  constructor(host: ListHost) {
    this.#host = host;
    host.addController(this);
    new SizeWatcher(host, '.list, .rows', () => this.follow());
  }

  hostUpdated(): void {
    const { shown, hasUpdated } = this.#host;
    if (!shown.changed) return;
    if (this.#yielded && (shown.fresh || this.#isNewPlan())) this.#yielded = false;
    // The first update forces no layout, since the watcher reports before the frame is drawn.
    if (hasUpdated) this.follow();
    else this.#list.addEventListener('scroll', () => this.#onScroll());
  }

  /** Measures the list, and scrolls if it should. */
  follow(): void {
    const list = this.#list;
    // While the panel's height eases, the list is not the size that it will be.
    if (list.closest('.resizing')) return;
    this.scene = measureScene(list, this.#host.listed.rows);
    const { view } = this.scene;
    const row = this.#followed;
    if (!this.#isAway) this.#yielded = false;
    if (row && !this.#yielded) {
      // The browser's own limit would count a glide that is under way.
      const { offsetTop: padding, offsetHeight } = find(list, '.rows');
      const top = Math.min(viewTopFor(row, view), offsetHeight + padding - view.height);
      if (top !== view.top) list.scrollTo({ top: top + padding, behavior: 'instant' });
    }
    this.#takeView();
  }

  get #list(): HTMLElement {
    return find(this.#host.renderRoot, '.list');
  }

  get #followed(): Span | undefined {
    const row = rowToFollow(this.scene.rows);
    return row && this.scene.places.get(row.key);
  }

  /** The followed row is not wholly in view. Offsets are rounded, so a pixel is let pass. */
  get #isAway(): boolean {
    const row = this.#followed;
    return row !== undefined && roomAround(row, this.scene.view) < -1;
  }

  /** The last plan was finished, or at most half of it is left. */
  #isNewPlan(): boolean {
    const { rows, places } = this.scene;
    const kept = this.#host.listed.rows.filter(({ key }) => places.has(key));
    return isFinished(rows) || kept.length <= rows.length / 2;
  }

  #onScroll(): void {
    const { top } = this.scene.view;
    this.#takeView();
    if (this.scene.view.top !== top) this.#yielded = this.#isAway;
  }

  /** Notes what is in view, and fades the edges that have more beyond them. Only a list that scrolls is a tab stop. */
  #takeView(): void {
    const list = this.#list;
    const view = measureView(list);
    this.scene = { ...this.scene, view };
    const below = list.classList.toggle('below', find(list, '.rows').offsetHeight > bottomOf(view) + 1);
    const above = list.classList.toggle('above', view.top > 1);
    const tabIndex = above || below ? 0 : -1;
    if (list.tabIndex !== tabIndex) list.tabIndex = tabIndex;
  }
}
