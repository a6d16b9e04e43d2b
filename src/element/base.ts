import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { TodoFeed } from '../core/feed.ts';
import { progress, type Todo, type TodoSnapshot } from '../core/todo.ts';
import { defaultLabels, fill, type TodoLabels } from './labels.ts';
import { onAnimationEnd } from './motion.ts';

const NO_TODOS: readonly Todo[] = [];

/** What both elements share: where the list comes from, and the words. */
export class TodoElement extends LitElement {
  static override properties: PropertyDeclarations = {
    store: { attribute: false },
    todos: { attribute: false },
    idle: { type: Boolean },
    labels: { attribute: false },
  };

  /** A feed or store to follow. It takes the place of `todos` and `idle`. */
  declare store: Pick<TodoFeed, 'getSnapshot' | 'subscribe'> | undefined;
  /** The list, when there is no `store`. */
  declare todos: readonly Todo[] | undefined;
  /** The run is over, so the active task is paused. Used with `todos`. */
  declare idle: boolean | undefined;
  /** Replacements for the words that are shown or spoken. */
  declare labels: Partial<TodoLabels> | undefined;

  /** @internal What is on screen. */
  protected shown: TodoSnapshot = { todos: NO_TODOS, idle: true };
  /** @internal */
  protected progress = progress(NO_TODOS);
  /** @internal */
  protected words: TodoLabels = defaultLabels;
  /** @internal This update is a first paint: of the element, of another store, or of a restored conversation. */
  protected fresh = true;

  #source: unknown;
  #unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#follow(undefined);
  }

  protected override firstUpdated(): void {
    this.renderRoot.addEventListener('animationend', onAnimationEnd as EventListener);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const { todos, idle } = this.#read();
    const comesToRest = idle && !this.shown.idle && todos === this.shown.todos;
    // `useChat` is ready for an instant between the steps of a run. Waiting a task keeps the marker from flickering.
    if (comesToRest) return new Promise((resolve) => setTimeout(resolve)).then(() => super.scheduleUpdate());
    return super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const next = this.#read();
    const source = this.isConnected ? (this.store ?? !!this.todos) : undefined;
    this.fresh = source !== this.#source || (next.idle && !this.shown.todos.length);
    if (source !== this.#source) this.#follow(source);
    if (changed.has('labels')) {
      const given = Object.entries(this.labels ?? {}).filter(([, word]) => word !== undefined);
      this.words = { ...defaultLabels, ...Object.fromEntries(given) };
    }
    this.shown = next;
    this.progress = progress(next.todos);
  }

  /** @internal React puts the server's plain list here, to be seen until the element has its own. */
  protected renderFallback(): TemplateResult | undefined {
    return this.store || this.todos ? undefined : html`<slot></slot>`;
  }

  /** @internal */
  protected renderProgress(): TemplateResult {
    const { completed, total } = this.progress;
    return html`<div
      class="progress"
      part="progress"
      role="progressbar"
      aria-label=${this.words.title}
      aria-valuemax=${total || 1}
      aria-valuenow=${completed}
      aria-valuetext=${fill(this.words.progress, { completed, total })}
    >
      <div class="bar" part="bar" .style=${`width:${total && (100 * completed) / total}%`}></div>
    </div>`;
  }

  #read(): TodoSnapshot {
    return this.store?.getSnapshot() ?? { todos: this.todos ?? NO_TODOS, idle: !!this.idle };
  }

  #follow(source: unknown): void {
    this.#source = source;
    this.#unsubscribe?.();
    this.#unsubscribe = source ? this.store?.subscribe(() => this.requestUpdate()) : undefined;
  }
}
