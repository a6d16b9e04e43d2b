// Calls and results on a stream that carries both. They are paired and settled by the code that reads a history.
import type { Call, Result, Settle, TodoCall } from '../../core/call.ts';
import type { TodoFeed } from '../../core/feed.ts';
import { isFields } from '../../core/json.ts';
import type { Entry, Ledger } from '../../core/ledger.ts';
import { Pairing } from '../../core/pairing.ts';

/** The text of a tool result, whether it is a string, a list of parts or a wrapper around either. */
export function textOf(output: unknown): string {
  if (Array.isArray(output)) return output.map(textOf).join('');
  if (isFields(output)) return textOf(output.text ?? output.content ?? output.value ?? output.output ?? output.result);
  return typeof output === 'string' ? output : '';
}

export const isGood = ({ failed, output }: Omit<Result, 'id'>): boolean =>
  !failed && !(isFields(output) && output.isError) && !textOf(output).startsWith('Error:');

/** A call as an app can store it, with the messages that it came in. */
export function toTodoCall(call: Call, state: TodoCall['state'], result?: Result): TodoCall {
  const { id, name, input } = call;
  const messageIds = [...(call.messageIds ?? []), ...(result?.messageIds ?? [])];
  return { id, name, state, input, ...(messageIds.length > 0 && { messageIds }) };
}

/** A call counts if its result is good. */
export const settleByResult: Settle = (call, result) =>
  toTodoCall(call, isGood(result) ? 'complete' : 'rejected', result);

/** A result has come. One from the background, such as a subagent's, changes the list without waking it. */
export function hearResult(feed: TodoFeed, result: Result, { settle = settleByResult, background = false } = {}): void {
  const book = feed.book();
  if (!book) return;
  const pairing = catchUp(book.ledger);
  let { idle } = book.snapshot;
  for (const [entry, itsResult] of pairing.hear(result)?.pairs() ?? []) {
    book.conclude(entry, settle(entry, itsResult));
    if (entry.state === 'accepted' && !entry.stopped && !background) idle = false;
  }
  book.publish({ idle });
}

/** The ledger's pairing, once it knows of every call that has begun since the last result. */
function catchUp(ledger: Ledger): Pairing<Entry> {
  const { pairing, upTo } = ledger.paired ?? { pairing: new Pairing<Entry>(), upTo: 0 };
  for (const entry of ledger.entries.slice(upTo).filter(expectsResult)) pairing.expect(entry);
  ledger.paired = { pairing, upTo: ledger.entries.length };
  return pairing;
}

/** A followed call gets its result even if the store has run it first. One that came in as complete has had it. */
const expectsResult = ({ state, input }: Entry): boolean =>
  state === 'writing' || state === 'waiting' || input !== undefined;
