export type WhenDone = 'keep' | 'collapse' | 'hide';

/** How long a finished plan stays open before it is put away. */
const LINGER_MS = 1400;

interface Panel {
  collapsed: boolean | undefined;
  requestUpdate: () => void;
}

/** Collapses or hides a finished plan after a moment, and undoes that when a new plan comes. */
export class Finisher {
  readonly #panel: Panel;
  #due: WhenDone = 'keep';
  #done: WhenDone = 'keep';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  get hidden(): boolean {
    return this.#done === 'hide';
  }

  /** `due` is `keep` while the plan is unfinished. At first paint there is nothing to linger on. */
  update(due: WhenDone, fresh: boolean): void {
    if (due === this.#due && !fresh) return;
    if (this.#done === 'collapse') this.#panel.collapsed = false;
    this.#done = 'keep';
    this.#due = due;
    this.stop();
    if (due === 'keep') return;
    if (fresh) this.#act();
    else this.#timer = setTimeout(() => this.#act(), LINGER_MS);
  }

  /** The user has toggled the panel, and their choice stands. */
  yieldToUser(): void {
    if (this.#due !== 'collapse') return;
    this.#done = 'keep';
    this.stop();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #act(): void {
    const panel = this.#panel;
    // A panel that the user has collapsed is not ours to open again.
    if (this.#due === 'collapse' && panel.collapsed) return;
    this.#done = this.#due;
    if (this.#due === 'collapse') panel.collapsed = true;
    panel.requestUpdate();
  }
}
