import type { Call } from './call.ts';
import { withDraft } from './draft.ts';
import { listAt } from './maps.ts';
import { Pairing } from './pairing.ts';
import { applyChange, type Change, type Plan } from './plan.ts';
import { keepIfSame, type Todo } from './todo.ts';

export interface Entry {
  readonly call: Call;
  /** Its place in the ledger. */
  readonly at: number;
  /** `withdrawn` is final. The others can give way to a later result. */
  state: 'writing' | 'waiting' | 'accepted' | 'refused' | 'withdrawn';
  /** What it does to the list, while it is accepted. */
  change?: Change;
  /** The app stopped the feed under this call, so its result wakes nothing. */
  stopped?: boolean;
}

/** The calls of one conversation, in the order in which they began, and the list that they add up to. */
export class Ledger {
  /** The list as it stood before the first call. */
  readonly from: readonly Todo[];
  readonly pairing = new Pairing();
  /** The latest entry under each id, of those that could write the list. */
  readonly latestById = new Map<string | undefined, Entry>();
  /** Where the list's state lives, once one has come from `set`. */
  source: string | undefined;

  readonly #entries: Entry[] = [];
  readonly #byCall = new Map<Call, Entry>();
  readonly #byMessage = new Map<string, Entry[]>();
  /** The calls that are being written or are waiting in the run under way, each with the rows to show for it. */
  readonly #drafts = new Map<Entry, readonly Todo[]>();
  /** The memo of the fold: `#plans[n]` is the plan after the first n entries. */
  readonly #plans: Plan[];

  constructor(from: readonly Todo[] = []) {
    this.from = from;
    this.#plans = [{ todos: from }];
  }

  get drafts(): ReadonlyMap<Entry, readonly Todo[]> {
    return this.#drafts;
  }

  /** The list that the accepted calls add up to. */
  get todos(): readonly Todo[] {
    return this.#planAfter(this.#entries.length).todos;
  }

  /** That list, under the drafts that no accepted call has overtaken. */
  get shown(): readonly Todo[] {
    const plan = this.#planAfter(this.#entries.length);
    let { todos } = plan;
    for (const [{ at }, rows] of this.#drafts) {
      if (this.#planAfter(at) === plan) todos = withDraft(todos, rows);
    }
    return todos;
  }

  add(call: Call): Entry {
    const entry: Entry = { call, at: this.#entries.length, state: 'writing' };
    this.#entries.push(entry);
    this.#byCall.set(call, entry);
    return entry;
  }

  find(call: Call): Entry | undefined {
    return this.#byCall.get(call);
  }

  setDraft(entry: Entry, rows: readonly Todo[]): void {
    this.#drafts.set(entry, rows);
  }

  /** The calls stay, and can still be accepted. */
  dropDrafts(): void {
    this.#drafts.clear();
  }

  expectResult(entry: Entry, messageIds?: string[]): void {
    this.pairing.expect(entry.call);
    this.noteMessages(entry, messageIds);
  }

  /** Names the messages that held the call or its result. */
  noteMessages(entry: Entry, messageIds: string[] = []): void {
    for (const messageId of messageIds) listAt(this.#byMessage, messageId).push(entry);
  }

  withdrawMessage(messageId: string): void {
    for (const entry of this.#byMessage.get(messageId) ?? []) this.withdraw(entry);
  }

  accept(entry: Entry, change: Change): void {
    // Every write is kept, since any may be withdrawn, so they share their unchanged rows.
    const shared = change.type === 'write' ? { ...change, todos: keepIfSame(this.todos, change.todos) } : change;
    this.#settle(entry, 'accepted', shared);
  }

  refuse(entry: Entry): void {
    this.#settle(entry, 'refused', undefined);
  }

  withdraw(entry: Entry): void {
    this.#settle(entry, 'withdrawn', undefined);
  }

  #settle(entry: Entry, state: Entry['state'], change: Change | undefined): void {
    if (entry.state === 'withdrawn') return;
    const movesTheFold = change ?? entry.change;
    if (movesTheFold) this.#plans.splice(entry.at + 1);
    entry.state = state;
    entry.change = change;
    this.#drafts.delete(entry);
  }

  #planAfter(count: number): Plan {
    while (this.#plans.length <= count) {
      const before = this.#plans.at(-1)!;
      const change = this.#entries[this.#plans.length - 1]?.change;
      this.#plans.push(change ? applyChange(before, change) : before);
    }
    return this.#plans[count]!;
  }
}
