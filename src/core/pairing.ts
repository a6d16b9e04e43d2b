import type { Call, Result } from './call.ts';
import { listAt } from './maps.ts';

/** The calls that one step's results answer under one id, and those results. It has one of each unless ids repeat. */
export class Group<Own> {
  readonly #latestCallFirst: Own[] = [];
  readonly #results: Result[] = [];

  add(call: Own, result: Result): void {
    this.#latestCallFirst.push(call);
    this.#results.push(result);
  }

  /** Parallel calls are answered in order, so a further result can pair the earlier ones anew. */
  pairs(): [Own, Result][] {
    return this.#results.map((result, at) => [this.#latestCallFirst.at(-1 - at)!, result]);
  }
}

/**
 * Finds each result's call, on a live stream and in a stored history alike. Ids may repeat or be missing, and a call
 * may never be answered, so results take the nearest unanswered calls with their id or, failing that, their name.
 */
export class Pairing<Own extends Call = Call> {
  readonly #callsByKey = new Map<string, Own[]>();
  readonly #unanswered = new Set<Own>();
  /** The groups of the step under way, which is an unbroken run of results. */
  readonly #step = new Map<string, Group<Own>>();

  expect(call: Own): void {
    this.#step.clear();
    this.#unanswered.add(call);
    listAt(this.#callsByKey, call.id).push(call);
    listAt(this.#callsByKey, call.name).push(call);
  }

  /** The group that the result joins, or `undefined` if no call waits for it. */
  hear(result: Result): Group<Own> | undefined {
    const key = result.id && this.#callsByKey.has(result.id) ? result.id : (result.name ?? result.id);
    const candidates = this.#callsByKey.get(key) ?? [];
    let call = candidates.pop();
    while (call && !this.#unanswered.has(call)) call = candidates.pop();
    if (!call) return undefined;

    this.#unanswered.delete(call);
    const group = this.#step.get(key) ?? new Group<Own>();
    this.#step.set(key, group);
    group.add(call, result);
    return group;
  }
}
