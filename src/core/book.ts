import type { Call, TodoCall } from './call.ts';
import { DEFAULT_NAME, isListTool } from './dialects.ts';
import { Ledger, type Entry } from './ledger.ts';
import type { Change } from './plan.ts';
import { Publisher } from './publisher.ts';
import { toChange, type Reading } from './read.ts';
import type { ToolLog } from './tool-log.ts';

/** All that differs between a feed and a store. */
export interface Rules {
  /** The tool to follow. With none, the well-known ones are. */
  name?: string;
  /** What a call's input may do to the list. */
  read: (input: unknown) => Reading;
  /** A store has one. The calls that it follows wait for its own tool to run them. */
  toolLog?: ToolLog;
}

/** The inside of a feed or store: a ledger, the rules by which calls enter it, and the snapshot that it gives. */
export class Book {
  readonly rules: Rules;
  readonly publisher = new Publisher();
  /** A restore starts a new one, in which the calls of the old are not found. */
  ledger = new Ledger();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get idle(): boolean {
    return this.publisher.getSnapshot().idle;
  }

  readonly follows = (name: string): boolean => isListTool(name, this.rules.name);

  /** Whether the call may change the list. Claude's Task tools stand in for TodoWrite. */
  isOurs({ name, patch }: Pick<TodoCall, 'name' | 'patch'>): boolean {
    return patch ? this.follows(DEFAULT_NAME) : !name || this.follows(name);
  }

  /** Enters a call that has begun. */
  add(call: Call): Entry {
    const entry = this.ledger.add(call);
    if (this.isOurs(call)) this.ledger.latestById.set(call.id, entry);
    return entry;
  }

  /** Shows the finished rows of a call. Rows that cannot be read leave its draft as it was. */
  draft(entry: Entry, rows: unknown): void {
    const { todos = this.ledger.drafts.get(entry) ?? [] } = this.rules.read(rows);
    this.ledger.setDraft(entry, todos);
  }

  /** Accepts a complete call if the rules let it change the list, and refuses any other. */
  conclude(entry: Entry, outcome: TodoCall): void {
    const change = outcome.state === 'complete' && this.isOurs(outcome) && this.#changeOf(outcome);
    if (!change) return this.ledger.refuse(entry);
    this.ledger.accept(entry, change);
    this.ledger.noteMessages(entry, outcome.messageIds);
    // Only its result shows that a Task call is ours.
    if (outcome.patch) this.ledger.latestById.set(outcome.id, entry);
  }

  /** Shows the ledger as it stands. Nothing that is entered shows before this, `wake` or `rest`. */
  publish(): void {
    this.publisher.publish(this.ledger.shown, this.idle);
  }

  /** Shows the ledger, with the agent at work. */
  wake(): void {
    this.publisher.publish(this.ledger.shown, false);
  }

  /** Shows the ledger at rest, with no drafts. */
  rest(): void {
    this.ledger.dropDrafts();
    this.publisher.publish(this.ledger.shown, true);
  }

  #changeOf({ input, patch }: TodoCall): Change | undefined {
    return patch ? structuredClone(patch) : toChange(this.rules.read(input));
  }
}
