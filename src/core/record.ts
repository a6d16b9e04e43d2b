// The ways in which an app enters calls and lists itself: `record`, `set` and `restore`.
import type { Book } from './book.ts';
import type { TodoCall } from './call.ts';
import { Ledger, type Entry } from './ledger.ts';
import { readTodos } from './read.ts';
import { keepIfSame, type Todo } from './todo.ts';

export interface RestoreOptions {
  /** The list as it stood before these calls, for a history that is paged or summarised. */
  from?: readonly Todo[];
  /** Pass `false` if the agent is still at work. @default true */
  idle?: boolean;
}

export function record(book: Book, call: TodoCall): void {
  enter(book, call);
  if (book.isOurs(call)) book.wake();
}

export function set(book: Book, input: unknown, source = 'state'): void {
  const { ledger } = book;
  const todos = readTodos(input);
  if (!todos) return;
  ledger.source = source;
  if (keepIfSame(ledger.todos, todos) === ledger.todos) return;
  ledger.accept(ledger.add({ id: '', name: '' }), { type: 'write', todos });
  book.wake();
}

export function restore(book: Book, calls: TodoCall[], { from, idle = true }: RestoreOptions = {}): void {
  if (calls[0]?.state === 'summarized' && !from) {
    const unseen = calls.filter(({ id }) => book.ledger.latestById.get(id)?.state !== 'accepted');
    for (const call of unseen) enter(book, call);
  } else {
    rebuild(book, readTodos(from), calls, ({ state }) => !idle && state === 'writing');
  }
  if (idle) book.rest();
  else book.wake();
}

/** Starts a new ledger with these calls. Of the old one it keeps only the drafts that `goesOn` picks. */
export function rebuild(
  book: Book,
  from: readonly Todo[] | undefined,
  calls: TodoCall[],
  goesOn: (entry: Entry) => boolean,
): void {
  const kept = [...book.ledger.drafts].filter(([entry]) => goesOn(entry));
  book.ledger = new Ledger(from);
  for (const call of calls) enter(book, call);
  for (const [{ call, state }, rows] of kept) {
    const entry = book.add(call);
    entry.state = state;
    book.ledger.setDraft(entry, rows);
    book.ledger.pairing.expect(call);
  }
}

function enter(book: Book, call: TodoCall): void {
  const { ledger } = book;
  const { id, name = '', state, input } = call;
  const isOurs = book.isOurs(call);
  // A call to another tool matters only while it waits, since the next result under its id is its own.
  if (state === 'summarized' || (!isOurs && state !== 'waiting')) return;

  const latest = isOurs ? ledger.latestById.get(id) : undefined;
  if (state === 'rejected') {
    if (latest) ledger.withdraw(latest);
    return;
  }

  // Ids may repeat, so only a draft can be continued.
  const entry = latest && ledger.drafts.has(latest) ? latest : book.add({ id, name });
  if (state === 'streaming') {
    book.draft(entry, input);
  } else if (state === 'waiting') {
    entry.state = 'waiting';
    entry.call.input = input;
    ledger.expectResult(entry, call.messageIds);
  } else {
    book.conclude(entry, call);
  }
}
