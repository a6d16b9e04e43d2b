import type { LitElement, ReactiveController } from 'lit';

/** Calls back when one of the host's nodes is first laid out or changes size. Measuring is free at that moment. */
export class SizeWatcher implements ReactiveController {
  readonly #host: LitElement;
  readonly #selector: string;
  readonly #onResize: () => void;
  #observer: ResizeObserver | undefined;

  constructor(host: LitElement, selector: string, onResize: () => void) {
    this.#host = host;
    this.#selector = selector;
    this.#onResize = onResize;
    host.addController(this);
  }

  hostUpdated(): void {
    // The host may have moved to another window. jsdom has no observer, and no layout to observe.
    const Observer = this.#host.ownerDocument.defaultView?.ResizeObserver;
    if (this.#observer || !Observer) return;
    this.#observer = new Observer(this.#onResize);
    for (const node of this.#host.renderRoot.querySelectorAll(this.#selector)) this.#observer.observe(node);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
