import type { ReactiveController } from 'lit';
import { find } from './find.ts';
import type { ListHost } from './list.ts';
import type { Row } from './plan.ts';
import { indexToFollow, isNewPlan, isWithin, scrollTopFor, type Span } from './scroll-rules.ts';
import { SizeWatcher } from './size-watcher.ts';

/**
 * Keeps the active row of a capped list in view, unless the user has scrolled away from it. It never scrolls the page.
 * It scrolls at once, and `RowMotion` makes that look smooth, so any scroll that is under way is the user's.
 */
export class Scroller implements ReactiveController {
  /** The part of the rows that was last seen to be in view. It has no height while the list is not drawn. */
  view: Span = { top: 0, height: 0 };

  readonly #host: ListHost;
  #rows: readonly Row[] = [];
  #yielded = false;
  #maxScrollTop = 0;

  constructor(host: ListHost) {
    this.#host = host;
    host.addController(this);
    new SizeWatcher(host, '.list, .rows', () => this.follow());
  }

  hostUpdated(): void {
    const { listed, shown, hasUpdated } = this.#host;
    if (listed.rows === this.#rows && !shown.fresh) return;
    if (this.#yielded && (shown.fresh || isNewPlan(this.#rows, listed.rows))) this.#yielded = false;
    this.#rows = listed.rows;
    // The first update forces no layout, since the watcher reports before the frame is drawn.
    if (hasUpdated) this.follow();
    else this.#list.addEventListener('scroll', () => this.#onScroll());
  }

  /** Measures the list, and scrolls if it should. */
  follow(): void {
    const list = this.#list;
    // While the panel's height eases, the list is not the size that it will be.
    if (list.closest('.resizing')) return;
    this.#measure();
    const row = this.#measureRow();
    if (!row || !this.view.height || isWithin(row, this.view)) this.#yielded = false;
    if (row && !this.#yielded && this.#maxScrollTop > 0) {
      const top = Math.min(scrollTopFor(row, this.view), this.#maxScrollTop);
      if (top !== this.view.top) list.scrollTo({ top, behavior: 'instant' });
      this.view = { ...this.view, top: list.scrollTop };
    }
    this.#showCue();
  }

  get #list(): HTMLElement {
    return find(this.#host.renderRoot, '.list');
  }

  #measure(): void {
    const list = this.#list;
    this.view = { top: list.scrollTop, height: list.clientHeight };
    // `scrollHeight` would count a glide that is under way.
    const rows = find(list, '.rows');
    const padding = parseFloat(getComputedStyle(list).paddingBottom) || 0;
    this.#maxScrollTop = rows.offsetTop + rows.offsetHeight + padding - this.view.height;
  }

  #measureRow(): Span | undefined {
    const rows = find(this.#list, '.rows');
    const row = rows.children[indexToFollow(this.#rows)] as HTMLElement | undefined;
    return row && { top: rows.offsetTop + row.offsetTop, height: row.offsetHeight };
  }

  #onScroll(): void {
    const top = this.#list.scrollTop;
    if (top === this.view.top) return;
    this.view = { ...this.view, top };
    const row = this.#measureRow();
    this.#yielded = row !== undefined && !isWithin(row, this.view);
    this.#showCue();
  }

  /** Fades the edges that have more beyond them. Only a list that scrolls is a tab stop. */
  #showCue(): void {
    const list = this.#list;
    const above = list.classList.toggle('above', this.view.top > 1);
    const below = list.classList.toggle('below', this.view.height > 0 && this.#maxScrollTop - this.view.top > 2);
    const tabIndex = above || below ? 0 : -1;
    if (list.tabIndex !== tabIndex) list.tabIndex = tabIndex;
  }
}
