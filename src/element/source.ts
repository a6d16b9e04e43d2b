import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { TodoFeed } from '../core/feed.ts';
import { haveSameTasks, nextPlan, NO_PLAN, type Plan } from './plan.ts';
import type { Handover } from './slots.ts';

type Store = Pick<TodoFeed, 'getSnapshot' | 'subscribe'>;

interface Host extends ReactiveControllerHost {
  store: Store | undefined;
  todos: unknown;
  idle: boolean | undefined;
  handover: Handover | undefined;
}

/** What the other controllers need to know of an update. */
export interface Shown {
  readonly plan: Plan;
  /** This update is a first paint: of the element, of another store, or of another chat. */
  readonly fresh: boolean;
  /** The rows may have moved. Other updates, which a streaming chat brings with each token, measure nothing. */
  readonly changed: boolean;
}

/** Reads the list for each update, from the host's store or its properties, and follows the store. */
export class Source implements ReactiveController, Shown {
  plan = NO_PLAN;
  fresh = true;
  changed = true;

  readonly #host: Host;
  #justConnected = false;
  #isTouched = false;
  #store: Store | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** The coming update only ends the run. */
  get comesToRest(): boolean {
    const { store, idle, handover } = this.#host;
    const isIdle = handover?.plan.idle ?? store?.getSnapshot().idle ?? idle;
    if (!isIdle || this.plan.idle) return false;
    return haveSameTasks(this.#read().rows, this.plan.rows);
  }

  /** Asks for an update that counts as a change, though the list is the same. */
  touch(): void {
    this.#isTouched = true;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#justConnected = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const next = this.#read();
    this.fresh = this.#justConnected || next.chat !== this.plan.chat;
    this.changed = this.fresh || this.#isTouched || next.rows !== this.plan.rows;
    this.plan = next;
    this.#justConnected = false;
    this.#isTouched = false;
    // The React wrapper follows the store itself.
    this.#follow(this.#host.handover ? undefined : this.#host.store);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  #read(): Plan {
    const { store, todos, idle, handover } = this.#host;
    if (handover) return handover.plan;
    if (store) return nextPlan(this.plan, { ...store.getSnapshot(), source: store });
    return nextPlan(this.plan, { todos, idle: !!idle, source: todos ? 'todos' : undefined });
  }

  #follow(store: Store | undefined): void {
    if (store === this.#store) return;
    this.#store = store;
    this.#unsubscribe?.();
    this.#unsubscribe = store?.subscribe(() => this.#host.requestUpdate());
  }
}
