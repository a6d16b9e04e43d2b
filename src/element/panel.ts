import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { isOpen } from '../core/todo.ts';
import { Announcer } from './announcer.ts';
import { TodoElement } from './base.ts';
import { captionOf, lookOf, partOf, type Look } from './labels.ts';
import { TaskList } from './list.ts';
import { canMove, finishTransitions, MOVE, swapText } from './motion.ts';
import { listStyles } from './styles/list.ts';
import { markerStyles } from './styles/marker.ts';
import { panelStyles } from './styles/panel.ts';
import { themeStyles } from './styles/theme.ts';
import { Finisher } from './when-done.ts';

export class TodoToggleEvent extends Event {
  /** The state that the user chose. */
  readonly collapsed: boolean;

  constructor(collapsed: boolean) {
    super('todo-toggle', { bubbles: true, composed: true });
    this.collapsed = collapsed;
  }
}

interface View {
  frame: HTMLElement;
  title: HTMLElement;
  count: HTMLElement;
  list: TaskList;
  announcer: Announcer;
}

/**
 * An agent's plan, live. With no tasks it takes no space.
 *
 * @tag todo-panel
 * @fires {TodoToggleEvent} todo-toggle - The user collapsed or opened the panel.
 * @csspart frame - The box around everything.
 * @csspart header - The button with the title and the count.
 * @csspart title - The title, or the active task when collapsed, with its status as on `item`.
 * @csspart count - The `2/4` in the header.
 * @csspart progress - The track of the progress bar.
 * @csspart bar - The filled share of the progress bar.
 * @csspart list - The scrolling list.
 * @csspart item - A row. It also carries its status, and `paused` when active at rest.
 * @csspart marker - The status marker. Its `::before` is the spinner and its `::after` the symbol.
 * @csspart text - A row's text.
 * @cssprop --todo-accent - The markers, the bar and the tint of the active row.
 * @cssprop --todo-blocked - The marker of a blocked task.
 * @cssprop --todo-muted - Finished tasks and the count.
 * @cssprop --todo-border - The border and the track.
 * @cssprop [--todo-background=transparent] - The background.
 * @cssprop [--todo-radius=0.85em] - The corners.
 * @cssprop [--todo-max-height=17.5em] - The height at which the list scrolls.
 */
export class TodoPanelElement extends TodoElement {
  static override styles = [themeStyles, listStyles, markerStyles, panelStyles];
  static override properties: PropertyDeclarations = {
    collapsed: { type: Boolean, reflect: true },
    whenDone: { attribute: 'when-done' },
  };

  /** Shows one line, with the active task and the count. */
  declare collapsed: boolean | undefined;
  /** What happens once every task is finished. A new plan undoes it. */
  declare whenDone: 'keep' | 'collapse' | 'hide' | undefined;

  readonly #states = this.attachInternals().states;
  #view: View | undefined;
  #resizing: Animation | undefined;
  #finished = false;
  readonly #finisher = new Finisher(this);

  constructor() {
    super();
    this.collapsed = false;
    this.whenDone = 'keep';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#finisher.stop();
    this.#view?.announcer.stop();
    this.#view?.list.clear();
  }

  protected override update(changed: PropertyValues): void {
    const { todos, idle } = this.shown;
    const wasFinished = this.#finished;
    this.#finished = todos.length > 0 && !todos.some(isOpen);
    this.#finisher.update((this.#finished && this.whenDone) || 'keep', this.fresh);

    // Everything is read before anything is written, so that an update forces one layout.
    const moving = !this.fresh && canMove();
    const height = moving ? this.#view!.frame.offsetHeight : 0;
    const before = height && !this.collapsed ? this.#view!.list.measure() : undefined;

    super.update(changed);
    const { frame, title, count, list, announcer } = (this.#view ??= this.#createView());
    if (!this.#isGone) this.#states.delete('empty');
    swapText(title, this.#heading[0], height > 0);
    count.classList.toggle('down', this.progress.completed < +count.textContent);
    swapText(count, `${this.progress.completed}`, height > 0);
    this.#resizing?.cancel();
    if (this.fresh) list.clear();
    if (!this.isConnected) return;

    // The bar must not slide over from another conversation's.
    if (!height && this.hasUpdated) finishTransitions(frame);

    const glide = list.show({ todos, idle }, this.words, before);
    const newHeight = moving ? frame.offsetHeight : 0;
    glide();
    this.#resize(height, newHeight);
    if (before && this.#finished && !wasFinished) list.celebrate(before);
    announcer.update(this.shown, this.words, this.fresh);
  }

  protected override render(): TemplateResult {
    const [, look] = this.#heading;
    const marker = look && html`<span class="marker" part="marker" role="img" aria-label=${this.words[look]}></span>`;
    return html`<div class="frame ${this.#isGone ? 'gone' : ''}" part="frame">
        <button class="header" part="header" type="button" aria-expanded=${!this.collapsed} @click=${this.#toggle}>
          <span class="title ${look}" part="title ${look && partOf(look)}"
            >${marker}<span class="caption" dir="auto"></span
          ></span>
          <span class="count" part="count" dir="ltr"><span class="number"></span>/${this.progress.total}</span>
        </button>
        ${this.renderProgress()}
        <div class="list" part="list" role="list" aria-label=${this.words.title}></div>
      </div>
      <div class="spoken" role="status"></div>
      ${this.renderFallback()}`;
  }

  get #isGone(): boolean {
    return !this.shown.todos.length || this.#finisher.hidden;
  }

  /** The header's text, and its marker if it stands in for the list. */
  get #heading(): [text: string, look?: Look] {
    const { current } = this.progress;
    if (this.#finished && this.progress.total) return [this.words.done, this.collapsed ? 'completed' : undefined];
    if (!this.collapsed || !current) return [this.words.title];
    const look = lookOf(current, this.shown.idle);
    return [captionOf(current, look), look];
  }

  #createView(): View {
    const find = (selector: string): HTMLElement => this.renderRoot.querySelector(selector)!;
    return {
      frame: find('.frame'),
      title: find('.caption'),
      count: find('.number'),
      list: new TaskList(find('.list')),
      announcer: new Announcer(find('.spoken')),
    };
  }

  readonly #toggle = (): void => {
    this.#finisher.yieldToUser();
    this.collapsed = !this.collapsed;
    this.dispatchEvent(new TodoToggleEvent(this.collapsed));
  };

  /** Eases the frame between two heights. Once it has gone, the element leaves the layout, margins and all. */
  #resize(from: number, to: number): void {
    const settle = (): unknown =>
      this.#isGone && (this.store ?? this.todos) ? this.#states.add('empty') : this.#states.delete('empty');
    if (from === to) return void settle();
    const keyframes = [from, to].map((height) => ({
      height: `${height}px`,
      ...(!(from && to) && { opacity: height ? 1 : 0, visibility: 'visible' }),
    }));
    this.#resizing = this.#view!.frame.animate(keyframes, MOVE);
    this.#resizing.onfinish = settle;
  }
}
