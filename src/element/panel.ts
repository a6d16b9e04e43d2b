import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { progress } from '../core/todo.ts';
import { Announcer } from './announcer.ts';
import { TodoElement } from './base.ts';
import { Dismisser } from './dismisser.ts';
import { TodoDismissEvent, TodoToggleEvent } from './events.ts';
import { find } from './find.ts';
import { Finisher } from './finisher.ts';
import { headingOf, renderHeading, type Heading } from './heading.ts';
import { renderList } from './list.ts';
import { finishArrivedMotions } from './motion/finish.ts';
import { HeaderMotion } from './motion/header-motion.ts';
import { HeightMotion } from './motion/height-motion.ts';
import { isFinished } from './plan.ts';
import { listStyles } from './styles/list.ts';
import { markerStyles } from './styles/marker.ts';
import { panelStyles } from './styles/panel.ts';
import { themeStyles } from './styles/theme.ts';

/**
 * An agent's plan, live. With no tasks it takes no space.
 *
 * @tag todo-panel
 * @slot title - Takes the place of the word "Tasks". It yields to the collapsed caption and "All done", and holds no controls.
 * @slot actions - In the header, beside the toggle. It shows when collapsed too, so an approval goes here.
 * @slot detail - Under the first active or paused row, and hidden when there is none.
 * @slot footer - Under the list.
 * @fires {TodoToggleEvent} todo-toggle - The panel was collapsed or opened: by the user, or with `automatic` by `when-done`.
 * @fires {TodoDismissEvent} todo-dismiss - The user dismissed the panel. Move focus, since its button is gone.
 * @csspart frame - The box around everything.
 * @csspart top - The line that holds the header, the `actions` slot and the close button.
 * @csspart header - The button with the title and the count.
 * @csspart title - The title, or the active task when collapsed, with its status as on `item`.
 * @csspart count - The `2/4` in the header.
 * @csspart close - The button of a `dismissible` panel.
 * @csspart progress - The track of the progress bar.
 * @csspart bar - The filled share of the progress bar.
 * @csspart list - The scrolling list.
 * @csspart item - A row. It also carries its status, and `paused` when active at rest.
 * @csspart marker - The status marker, with its status as on `item`. Its `::before` is the spinner and its `::after` the symbol.
 * @csspart text - A row's text.
 * @csspart detail - The box around the `detail` slot.
 * @csspart footer - The box around the `footer` slot.
 * @cssproperty --todo-accent - The markers, the bar and the tint of the active row.
 * @cssproperty --todo-blocked - The marker of a blocked task.
 * @cssproperty --todo-muted - Finished tasks, the count, the detail and the footer.
 * @cssproperty --todo-border - The border and the track.
 * @cssproperty [--todo-background=transparent] - The background.
 * @cssproperty [--todo-radius=0.85em] - The corners.
 * @cssproperty [--todo-max-height=17.5em] - The height at which the list scrolls.
 */
export class TodoPanelElement extends TodoElement {
  static override styles = [themeStyles, listStyles, markerStyles, panelStyles];
  static override properties: PropertyDeclarations = {
    collapsed: { type: Boolean, reflect: true },
    whenDone: { attribute: 'when-done' },
    dismissible: { type: Boolean },
    defaultCollapsed: { attribute: false },
  };

  /** Shows one line, with the active task and the count. */
  declare collapsed: boolean | undefined;
  /** What happens once every task is finished. A new plan undoes it. */
  declare whenDone: 'keep' | 'collapse' | 'hide' | undefined;
  /** While the list is at rest or finished, a button hides the panel until a text or status changes. */
  declare dismissible: boolean | undefined;
  /** @internal The React prop. Only its first value counts. */
  declare defaultCollapsed: boolean | undefined;

  #hasTakenDefault = false;
  readonly #finisher = new Finisher(this, (collapsed) => this.#setCollapsed(collapsed, true));
  readonly #dismisser = new Dismisser(this);

  constructor() {
    super();
    this.collapsed = false;
    this.whenDone = 'keep';
    const heightMotion = new HeightMotion(this, () => this.scroller.follow());
    new HeaderMotion(this, () => !!heightMotion.height);
    new Announcer(this, (text) => this.#speak(text));
  }

  /** @internal */
  get isGone(): boolean {
    return !this.shown.plan.rows.length || this.#finisher.hides || this.#dismisser.hides;
  }

  /** @internal */
  get heading(): Heading {
    return headingOf(this.shown.plan.rows, !!this.collapsed, this.words);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (this.#hasTakenDefault || this.defaultCollapsed === undefined) return;
    this.#hasTakenDefault = true;
    this.collapsed = this.defaultCollapsed;
  }

  protected override render(): TemplateResult {
    const detail = html`<div class="detail" part="detail"><slot name="detail"></slot></div>`;
    return html`<div class="frame" part="frame" ?data-away=${this.isGone}>
        <div class="top" part="top">${this.#renderHeader()}<slot name="actions"></slot>${this.#renderClose()}</div>
        ${this.renderProgress()}
        <div class="body" ?data-away=${!!this.collapsed}>
          ${renderList(this, detail)}
          <div class="footer" part="footer"><slot name="footer"></slot></div>
        </div>
      </div>
      <div class="spoken" role="status"></div>
      ${this.renderFallback()}`;
  }

  #renderHeader(): TemplateResult {
    const { completed, total } = progress(this.shown.plan.rows);
    const reel = html`<span class="reel">${completed}<span class="old" aria-hidden="true"></span></span>`;
    return html`<button
      class="header"
      part="header"
      type="button"
      aria-expanded=${!this.collapsed}
      @click=${this.#onToggle}
    >
      <span class="heading">${renderHeading(this.heading, this)}</span>
      <span class="count" part="count" dir="ltr">${reel}/${total}</span>
    </button>`;
  }

  #renderClose(): TemplateResult | typeof nothing {
    const { idle, rows } = this.shown.plan;
    if (!this.dismissible || !(idle || isFinished(rows))) return nothing;
    return html`<button
      class="close"
      part="close"
      type="button"
      aria-label=${this.words.close}
      @click=${this.#onDismiss}
    ></button>`;
  }

  #speak(text: string): void {
    if (text) finishArrivedMotions(this.shadowRoot!);
    find(this.renderRoot, '.spoken').textContent = text;
  }

  #setCollapsed(collapsed: boolean, automatic: boolean): void {
    this.collapsed = collapsed;
    this.dispatchEvent(new TodoToggleEvent(collapsed, automatic));
  }

  readonly #onToggle = (): void => {
    this.#finisher.yieldToUser();
    this.#setCollapsed(!this.collapsed, false);
  };

  readonly #onDismiss = (): void => {
    this.#dismisser.dismiss();
    this.dispatchEvent(new TodoDismissEvent());
  };
}
