import { html, type PropertyValues, type TemplateResult } from 'lit';
import { TodoElement } from './base.ts';
import { TaskList } from './list.ts';
import { canMove } from './motion.ts';
import { listStyles } from './styles/list.ts';
import { markerStyles } from './styles/marker.ts';
import { statusStyles } from './styles/status.ts';
import { themeStyles } from './styles/theme.ts';

/**
 * A chip with the count, which opens the list in a read-only overlay. With no tasks the chip is hidden.
 * It takes the same `--todo-*` properties as `<todo-panel>`.
 *
 * @tag todo-status
 * @csspart chip - The button.
 * @csspart overlay - The dialog.
 * @csspart close - The dialog's close button.
 * @csspart progress - The track of the progress bar.
 * @csspart bar - The filled share of the progress bar.
 * @csspart list - The scrolling list.
 * @csspart item - A row. It also carries its status, and `paused` when active at rest.
 * @csspart marker - The status marker.
 * @csspart text - A row's text.
 */
export class TodoStatusElement extends TodoElement {
  static override styles = [themeStyles, listStyles, markerStyles, statusStyles];

  #open = false;
  /** Rows exist only while the overlay is open. */
  #list: TaskList | undefined;

  /** Opens the overlay. Escape closes it and returns focus. */
  show(): void {
    this.#setOpen(true);
  }

  /** Closes the overlay. */
  close(): void {
    this.#setOpen(false);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  protected override update(changed: PropertyValues): void {
    const before = this.#list && !this.fresh && canMove() ? this.#list.measure() : undefined;
    super.update(changed);
    const dialog = this.renderRoot.querySelector('dialog')!;
    if (!this.#open || this.fresh) this.#list?.clear();
    if (!this.#open) {
      this.#list = undefined;
      return dialog.close();
    }
    if (!dialog.open) dialog.showModal();
    this.#list ??= new TaskList(dialog.querySelector('.list')!);
    this.#list.show(this.shown, this.words, before)();
  }

  protected override render(): TemplateResult {
    const { title, close, empty } = this.words;
    const count = `${this.progress.completed}/${this.progress.total}`;
    const isEmpty = !this.shown.todos.length;
    const overlay = html`<div class="heading">
        <b dir="auto">${title}</b>
        <span class="count" part="count" dir="ltr" ?hidden=${isEmpty}>${count}</span>
        <button class="close" part="close" type="button" aria-label=${close} @click=${() => this.close()}></button>
      </div>
      ${isEmpty ? html`<p dir="auto">${empty}</p>` : this.renderProgress()}
      <div class="list" part="list" role="list" aria-label=${title} ?hidden=${isEmpty}></div>`;
    return html`<button
        class="chip"
        part="chip"
        type="button"
        aria-haspopup="dialog"
        aria-label="${title} ${count}"
        ?hidden=${isEmpty}
        @click=${() => this.show()}
      >
        <span aria-hidden="true">☑</span> <span dir="ltr">${count}</span>
      </button>
      <dialog part="overlay" role="dialog" aria-label=${title} @close=${this.#onClose} @click=${this.#onClick}>
        ${this.#open ? overlay : undefined}
      </dialog>
      ${this.renderFallback()}`;
  }

  #setOpen(open: boolean): void {
    this.#open = open && this.isConnected;
    this.requestUpdate();
  }

  readonly #onClose = ({ target }: Event): void => this.#setOpen((target as HTMLDialogElement).open);

  /** The contents fill the dialog, so a click on the dialog itself is a click on the backdrop. */
  readonly #onClick = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) this.close();
  };
}
