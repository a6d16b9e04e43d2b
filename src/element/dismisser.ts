import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { haveSameTasks, type Plan } from './plan.ts';
import type { Shown } from './source.ts';

interface Host extends ReactiveControllerHost {
  readonly shown: Shown;
  readonly dismissible: boolean | undefined;
}

/** Remembers that the user dismissed a list, until it changes or the app turns `dismissible` off. */
export class Dismisser implements ReactiveController {
  readonly #host: Host;
  #dismissed: Plan | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get hides(): boolean {
    return this.#dismissed !== undefined;
  }

  dismiss(): void {
    this.#dismissed = this.#host.shown.plan;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#dismissed) return;
    const { chat, rows } = this.#host.shown.plan;
    const isSameList = chat === this.#dismissed.chat && haveSameTasks(rows, this.#dismissed.rows);
    if (!isSameList || !this.#host.dismissible) this.#dismissed = undefined;
  }
}
