import type { Entry } from './ledger.ts';
import type { Todo } from './todo.ts';

/** What a store knows of the calls to its own tool. It is no part of the ledger, so it outlasts a restore. */
export class ToolLog {
  /** The last call that the tool accepted. */
  lastWrite: { id: string; todos: readonly Todo[] } | undefined;
  readonly #toRun = new Map<string | undefined, { reply: object; calls: Entry[] }>();
  readonly #ran = new Set<string | undefined>();

  /** A handler has heard a call begin. A later reply that reuses an id replaces the calls under it. */
  follow(call: Entry, reply: object): void {
    const known = this.#toRun.get(call.id);
    if (known?.reply === reply) known.calls.push(call);
    else this.#toRun.set(call.id, { reply, calls: [call] });
  }

  /** The tool is running a call with this id. Returns that call as a handler heard it, once. */
  take(id: string | undefined): Entry | undefined {
    this.#ran.add(id);
    return this.#toRun.get(id)?.calls.shift();
  }

  hasRun(id: string): boolean {
    return this.#ran.has(id);
  }
}
