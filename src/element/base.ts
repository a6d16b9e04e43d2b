import { html, LitElement, nothing, type CSSResult, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { TodoFeed } from '../core/feed.ts';
import { progress, type Todo } from '../core/todo.ts';
import { defaultLabels, fill, withDefaults, type TodoLabels } from './labels.ts';
import { RowMotion } from './motion/row-motion.ts';
import { OwnContent, type TodoRenderer } from './own-content.ts';
import type { Plan } from './plan.ts';
import { Scroller } from './scroller.ts';
import type { Handover } from './slots.ts';
import { Source } from './source.ts';

/** What both elements share: where the list comes from, its rows, and the words. */
export class TodoElement extends LitElement {
  static override properties: PropertyDeclarations = {
    store: { attribute: false },
    todos: { type: Array },
    idle: { type: Boolean },
    labels: { attribute: false },
    renderText: { attribute: false },
    renderMarker: { attribute: false },
    handover: { attribute: false },
  };

  /** A feed or store to follow. It takes the place of `todos` and `idle`. */
  declare store: Pick<TodoFeed, 'getSnapshot' | 'subscribe'> | undefined;
  /** The list, when there is no `store`. Set a new array to change it. The attribute takes JSON. */
  declare todos: readonly Todo[] | undefined;
  /** The run is over, so the active task is paused. Used with `todos`. */
  declare idle: boolean | undefined;
  /** Replacements for the words that are shown or spoken. */
  declare labels: Partial<TodoLabels> | undefined;
  /** Draws a row's text: `(todo, look, caption)` gives a string, a node for the page's DOM, or nothing for ours. */
  declare renderText: TodoRenderer | undefined;
  /** Draws a row's marker, as `renderText` draws its text. A marker holds no controls. */
  declare renderMarker: TodoRenderer | undefined;
  /** @internal */
  declare handover: Handover | undefined;

  /** @internal */
  words: TodoLabels = defaultLabels;

  // Controllers run in the order in which they are made.
  /** @internal */
  readonly shown: Source = new Source(this);
  readonly #ownContent = new OwnContent(this, () => this.listed);
  /** @internal */
  protected readonly scroller: Scroller = new Scroller(this);

  constructor() {
    super();
    new RowMotion(this, this.scroller);
  }

  /** @internal The plan whose rows are in the DOM. */
  get listed(): Plan {
    return this.shown.plan;
  }

  /** @internal The names of the slots that hold the app's own content. */
  get ownSlots(): ReadonlySet<string> {
    return this.handover?.ownSlots ?? this.#ownContent.slots;
  }

  /** @internal A style sheet belongs to one document, so an element that moves to another needs new ones. */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot?.adoptedStyleSheets) return;
    const styles = (this.constructor as typeof TodoElement).elementStyles as CSSResult[];
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  /** When the app changes what is in a slot, rows may grow or shrink, and that is eased as any other change. */
  protected override firstUpdated(): void {
    const observer = new MutationObserver(() => this.shown.touch());
    observer.observe(this, { subtree: true, childList: true, characterData: true });
    // What an update changes itself, it also measures.
    this.addController({ hostUpdated: () => observer.takeRecords() });
  }

  /** `useChat` is ready for an instant between the steps of a run. Waiting keeps the marker from flickering. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.shown.comesToRest) return nextTaskOrFrame().then(() => super.scheduleUpdate());
    return super.scheduleUpdate();
  }

  /** Off the page nothing is followed or timed. The element catches up when it is put back. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.words = withDefaults(this.labels);
  }

  /** @internal React puts the server's plain list here, to be seen until the element has its own. */
  protected renderFallback(): TemplateResult | typeof nothing {
    return this.shown.plan.source ? nothing : html`<slot></slot>`;
  }

  /** @internal */
  protected renderProgress(): TemplateResult {
    const { completed, total } = progress(this.shown.plan.rows);
    const share = total && completed / total;
    return html`<div
      class="progress"
      part="progress"
      role="progressbar"
      aria-label=${this.words.title}
      aria-valuemax=${total || 1}
      aria-valuenow=${completed}
      aria-valuetext=${fill(this.words.progress, { completed, total })}
    >
      <div class="share" .style=${`scale: ${share} 1`}>
        <div class="bar" part="bar"></div>
      </div>
    </div>`;
  }
}

function nextTaskOrFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve);
    globalThis.requestAnimationFrame?.(resolve);
  });
}
