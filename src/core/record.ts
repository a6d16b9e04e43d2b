// The ways in which an app enters calls and lists itself: `record`, `set` and `restore`.
import type { Book } from './book.ts';
import type { TodoCall } from './call.ts';
import { Ledger } from './ledger.ts';
import { readTodos } from './read.ts';
import { keepIfSame, type Todo } from './todo.ts';

export interface RestoreOptions {
  /** The list as it stood before these calls, for a history that is paged or summarised. */
  from?: readonly Todo[];
  /** Pass `false` if the agent is still at work. @default true */
  idle?: boolean;
}

/** Enters one call, and wakes the list if the call is ours. */
export function record(book: Book, call: TodoCall): void {
  enter(book, call);
  if (book.isOurs(call)) book.publish({ idle: false });
}

/** Enters a list whose state lives at `source`, unless it is the list that stands. */
export function set(book: Book, input: unknown, source = 'state'): void {
  const { ledger } = book;
  const todos = readTodos(input);
  if (!todos) return;
  ledger.source = source;
  if (keepIfSame(ledger.todos, todos) === ledger.todos) return;
  ledger.settle(ledger.add(), 'accepted', { type: 'write', todos });
  book.publish({ idle: false });
}

/** Starts a new ledger with these calls. After a summary, with no `from`, it adds those that the old one lacks. */
export function restore(book: Book, given: Iterable<TodoCall>, { from, idle = true }: RestoreOptions = {}): void {
  const calls = [...given];
  const goesOn = calls[0]?.state === 'summarized' && !from;
  if (!goesOn) book.ledger = new Ledger(readTodos(from));
  const unseen = calls.filter(({ id }) => !book.ledger.latestById.get(id)?.change);
  for (const call of unseen) enter(book, call);
  book.publish({ idle });
}

/** Enters a call in the ledger, and publishes nothing. */
export function enter(book: Book, call: TodoCall): void {
  const { ledger } = book;
  const { id, name, state, input, messageIds } = call;
  const isOurs = book.isOurs(call);
  const latest = isOurs ? ledger.latestById.get(id) : undefined;
  if (state === 'rejected') return latest && ledger.settle(latest, 'withdrawn');
  // A call to another tool matters only while it waits, since the next result under its id is its own.
  if (!isOurs && state !== 'waiting') return;

  // Ids may repeat, so only a draft can be continued.
  const entry = latest && ledger.drafts.has(latest) ? latest : ledger.add(id, name);
  if (state === 'streaming') {
    // Rows that cannot be read leave the draft as it was.
    ledger.drafts.set(entry, book.rules.read(input).todos ?? ledger.drafts.get(entry) ?? []);
  } else if (state === 'waiting') {
    Object.assign(entry, { state, input, messageIds });
  } else {
    book.conclude(entry, call);
  }
}
