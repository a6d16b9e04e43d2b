import type { TodoCall } from './call.ts';
import { DEFAULT_NAME, isListTool } from './dialects.ts';
import { guard } from './guard.ts';
import { Ledger, type Entry } from './ledger.ts';
import { toChange, type Reading } from './read.ts';
import { keepIfSame, type TodoSnapshot } from './todo.ts';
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
  readonly listeners = new Set<(snapshot: TodoSnapshot) => void>();
  snapshot: TodoSnapshot = { todos: [], idle: true };
  /** A restore starts a new one, in which the calls of the old are not found. */
  ledger = new Ledger();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  readonly follows = (name: string): boolean => isListTool(name, this.rules.name);

  /** Whether the call may change the list. Claude's Task tools stand in for TodoWrite. */
  isOurs({ name, patch }: Pick<TodoCall, 'name' | 'patch'>): boolean {
    return !name || this.follows(patch ? DEFAULT_NAME : name);
  }

  /** Accepts a complete call if the rules let it change the list, and refuses any other. */
  conclude(entry: Entry, outcome: TodoCall): void {
    const counts = outcome.state === 'complete' && this.isOurs(outcome);
    const change = counts ? (outcome.patch ?? toChange(this.rules.read(outcome.input))) : undefined;
    entry.messageIds = outcome.messageIds;
    this.ledger.settle(entry, change ? 'accepted' : 'refused', change);
  }

  /** Shows the ledger as it stands. Nothing that is entered shows before this. A list at rest has no drafts. */
  publish({ idle }: { idle: boolean } = this.snapshot): void {
    if (idle) this.ledger.drafts.clear();
    const todos = keepIfSame(this.snapshot.todos, this.ledger.shown);
    if (todos === this.snapshot.todos && idle === this.snapshot.idle) return;
    this.snapshot = { todos, idle };
    // A copy, since a listener may subscribe another.
    for (const listener of new Set(this.listeners)) void guard(() => listener(this.snapshot));
  }
}
