/** Keeps one row of a capped list in view, unless the user has scrolled away from it. It never scrolls the page. */
export class Scroller {
  readonly #list: HTMLElement;
  readonly #observer = new ResizeObserver(() => this.sync(false));
  #row: HTMLElement | undefined;
  #yielded = false;
  /** Where our own scroll is heading. Any other scroll is the user's. */
  #target: number | undefined;

  constructor(list: HTMLElement) {
    this.#list = list;
    list.addEventListener('scroll', () => this.#onScroll());
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      list.addEventListener(type, () => (this.#target = undefined), { passive: true });
    }
  }

  /** Names the row to keep in view from the next `sync` on. A new plan wins the view back from the user. */
  aim(row: HTMLElement | undefined, isNewPlan: boolean): void {
    this.#row = row;
    if (!isNewPlan) return;
    this.#yielded = false;
    this.#observer.observe(this.#list);
  }

  disconnect(): void {
    this.#observer.disconnect();
  }

  sync(smooth: boolean): void {
    const list = this.#list;
    const { scrollTop, scrollHeight, clientHeight } = list;
    const end = scrollHeight - clientHeight;
    const gaps = end > 0 && this.#gaps();
    if (gaps && Math.min(...gaps) >= 0) this.#yielded = false;
    // A row near the edge moves to the middle, so that its neighbours show and the list scrolls seldom.
    if (gaps && !this.#yielded && Math.min(...gaps) < clientHeight / 8) {
      const top = Math.max(0, Math.min(end, scrollTop + Math.min(gaps[0], (gaps[0] - gaps[1]) / 2)));
      const distance = Math.abs(top - scrollTop);
      if (distance >= 1 && top !== this.#target) {
        this.#target = top;
        list.scrollTo({ top, behavior: smooth && distance < clientHeight ? 'smooth' : 'instant' });
      }
    }
    this.#showCue();
  }

  #onScroll(): void {
    if (this.#target === undefined) this.#yielded = Math.min(...(this.#gaps() ?? [0])) < -1;
    else if (Math.abs(this.#list.scrollTop - this.#target) < 1) this.#target = undefined;
    this.#showCue();
  }

  /** The space above and below the row. One is negative if the row is out of view. */
  #gaps(): [number, number] | undefined {
    const box = this.#row?.getBoundingClientRect();
    const view = this.#list.getBoundingClientRect();
    return box && [box.top - view.top, view.bottom - box.bottom];
  }

  #showCue(): void {
    const list = this.#list;
    const { scrollTop, scrollHeight, clientHeight } = list;
    const above = list.classList.toggle('above', scrollTop > 1);
    const below = list.classList.toggle('below', scrollHeight - clientHeight - scrollTop > 1);
    // Only a list that scrolls is a tab stop.
    if (list.tabIndex !== (above || below ? 0 : -1)) list.tabIndex = above || below ? 0 : -1;
  }
}
