import type { Call } from './call.ts';
import { withDraft } from './draft.ts';
import type { Pairing } from './pairing.ts';
import { applyChange, type Change, type Plan } from './plan.ts';
import { keepIfSame, type Todo } from './todo.ts';

/** One call, and how it stands. */
export interface Entry extends Call {
  /** Its place in the ledger. */
  at: number;
  /** `withdrawn` is final. The others can give way to a later result. */
  state: 'writing' | 'waiting' | 'accepted' | 'refused' | 'withdrawn';
  /** What it does to the list, while it is accepted. */
  change?: Change;
  /** The app stopped the feed under this call, so its result wakes nothing. */
  stopped?: boolean;
}

/** The calls of one conversation, in the order in which they began, and the list that they add up to. */
export class Ledger {
  readonly entries: Entry[] = [];
  /** The calls that are being written or are waiting in the run under way, each with the rows to show for it. */
  readonly drafts = new Map<Entry, readonly Todo[]>();
  readonly latestById = new Map<string | undefined, Entry>();
  /** Where the list's state lives, once one has come from `set`. */
  declare source?: string;
  /** Which result belongs to which call, for the first `upTo` entries. It begins with the first result heard. */
  declare paired?: { pairing: Pairing<Entry>; upTo: number };
  /** The memo of the fold: `#plans[n]` is the plan after the first n entries. */
  readonly #plans: Plan[];

  /** `from` is the list as it stood before the first call. */
  constructor(from: readonly Todo[] = []) {
    this.#plans = [{ todos: from }];
  }

  /** The list that the accepted calls add up to. */
  get todos(): readonly Todo[] {
    return this.planAfter(this.entries.length).todos;
  }

  /** That list, under the drafts that no accepted call has overtaken. */
  get shown(): readonly Todo[] {
    const plan = this.planAfter(this.entries.length);
    let { todos } = plan;
    for (const [{ at }, rows] of this.drafts) {
      if (this.planAfter(at) === plan) todos = withDraft(todos, rows);
    }
    return todos;
  }

  add(id = '', name = ''): Entry {
    const entry: Entry = { id, name, at: this.entries.length, state: 'writing' };
    this.entries.push(entry);
    this.latestById.set(id, entry);
    return entry;
  }

  /** Says how a call has ended. Only an accepted one has a change. */
  settle(entry: Entry, state: 'accepted' | 'refused' | 'withdrawn', change?: Change): void {
    if (entry.state === 'withdrawn') return;
    // Every write is kept, since any may be withdrawn, so they share their unchanged rows.
    if (change?.type === 'write') change.todos = keepIfSame(this.todos, change.todos);
    if (change ?? entry.change) this.#plans.splice(entry.at + 1);
    entry.state = state;
    entry.change = change;
    this.drafts.delete(entry);
  }

  planAfter(count: number): Plan {
    while (this.#plans.length <= count) {
      const before = this.#plans.at(-1)!;
      const change = this.entries[this.#plans.length - 1]?.change;
      this.#plans.push(change ? applyChange(before, change) : before);
    }
    return this.#plans[count]!;
  }
}
