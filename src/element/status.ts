import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { progress } from '../core/todo.ts';
import { TodoElement } from './base.ts';
import { find } from './find.ts';
import { renderList } from './list.ts';
import { NO_PLAN, type Plan } from './plan.ts';
import { listStyles } from './styles/list.ts';
import { markerStyles } from './styles/marker.ts';
import { statusStyles } from './styles/status.ts';
import { themeStyles } from './styles/theme.ts';

/** The OKLab lightness above which text needs a dark background. */
const LIGHT_TEXT = 0.66;

/**
 * A chip with the count, which opens the list in a read-only overlay. With no tasks the chip is hidden.
 *
 * @tag todo-status
 * @csspart chip - The button.
 * @csspart overlay - The dialog.
 * @csspart title - The dialog's heading.
 * @csspart count - The `2/4` in the dialog's heading.
 * @csspart close - The dialog's close button.
 * @csspart progress - The track of the progress bar.
 * @csspart bar - The filled share of the progress bar.
 * @csspart list - The scrolling list.
 * @csspart item - A row. It also carries its status, and `paused` when active at rest.
 * @csspart marker - The status marker, with its status as on `item`. Its `::before` is the spinner and its `::after` the symbol.
 * @csspart text - A row's text.
 * @cssproperty --todo-accent - The markers, the bar and the tint of the active row.
 * @cssproperty --todo-blocked - The marker of a blocked task.
 * @cssproperty --todo-muted - Finished tasks and the count.
 * @cssproperty --todo-border - The borders and the track.
 * @cssproperty [--todo-background=transparent] - The background of the chip, and over the overlay's own.
 * @cssproperty [--todo-radius=0.85em] - The corners.
 * @cssproperty [--todo-max-height=min(30em, 70dvh)] - The height at which the list scrolls.
 */
export class TodoStatusElement extends TodoElement {
  static override styles = [themeStyles, listStyles, markerStyles, statusStyles];
  static override properties: PropertyDeclarations = { onOpenChange: { attribute: false } };

  /** @internal Tells the React wrapper when there are rows to fill. */
  declare onOpenChange: ((open: boolean) => void) | undefined;

  #open = false;
  #isBackdropPressed = false;

  /** Opens the overlay. Escape closes it and returns focus. */
  show(): void {
    this.#setOpen(this.isConnected);
  }

  /** Closes the overlay. */
  close(): void {
    this.#setOpen(false);
  }

  /** @internal Rows exist only while the overlay is open. */
  override get listed(): Plan {
    return this.#open ? this.shown.plan : NO_PLAN;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  protected override render(): TemplateResult {
    const { title, close, empty } = this.words;
    const { rows } = this.shown.plan;
    const { completed, total } = progress(rows);
    const count = `${completed}/${total}`;
    const heading = html`<div class="heading">
        <b part="title" dir="auto">${title}</b>
        <span class="count" part="count" dir="ltr" ?hidden=${!rows.length}>${count}</span>
        <button class="close" part="close" type="button" aria-label=${close} @click=${this.#onCloseClick}></button>
      </div>
      ${rows.length ? this.renderProgress() : html`<p dir="auto">${empty}</p>`}`;
    return html`<button
        class="chip"
        part="chip"
        type="button"
        aria-haspopup="dialog"
        aria-label="${title} ${count}"
        ?hidden=${!rows.length}
        @click=${() => this.show()}
      >
        <span aria-hidden="true">☑</span> <span dir="ltr">${count}</span>
      </button>
      <dialog
        part="overlay"
        role="dialog"
        aria-label=${title}
        @close=${() => this.#setOpen(this.#dialog.open)}
        @mousedown=${this.#onMouseDown}
        @click=${this.#onDialogClick}
      >
        ${this.#open ? heading : nothing}
        <div ?hidden=${!rows.length}>${renderList(this)}</div>
      </dialog>
      ${this.renderFallback()}`;
  }

  protected override updated(): void {
    const dialog = this.#dialog;
    if (this.#open) dialog.style.colorScheme = hasLightText(dialog) ? 'dark' : 'light';
    if (this.#open === dialog.open) return;
    // jsdom has the element but not its methods.
    if (!dialog.showModal) dialog.toggleAttribute('open', this.#open);
    else if (this.#open) dialog.showModal();
    else dialog.close();
  }

  get #dialog(): HTMLDialogElement {
    return find(this.renderRoot, 'dialog') as HTMLDialogElement;
  }

  #setOpen(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.onOpenChange?.(open);
    this.shown.touch();
  }

  /** The contents fill the dialog, so a press on the dialog itself is a press on the backdrop. */
  readonly #onMouseDown = (event: MouseEvent): void => {
    this.#isBackdropPressed = event.target === this.#dialog;
  };

  /** A selection that is dragged out of the dialog also ends in a click on it. */
  readonly #onDialogClick = (event: MouseEvent): void => {
    if (this.#isBackdropPressed && event.target === this.#dialog) this.#onCloseClick(event);
  };

  /** The second half of a double click on the chip lands on the overlay, and is not meant for it. */
  readonly #onCloseClick = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) this.close();
  };
}

/** The style sheet gives the caret the text's colour in OKLab, whose first number is the lightness. */
function hasLightText(dialog: HTMLElement): boolean {
  const lightness = /^oklab\(([\d.]+)/.exec(getComputedStyle(dialog).caretColor)?.[1];
  return Number(lightness) > LIGHT_TEXT;
}
