// Calls and results on a stream that carries both. They are paired and settled by the code that reads a history.
import type { Call, Result, Settle, TodoCall } from '../../core/call.ts';
import type { TodoFeed } from '../../core/feed.ts';
import { isFields } from '../../core/json.ts';

/** The text of a tool result, whether it is a string, a list of parts or a wrapper around either. */
export function textOf(output: unknown): string {
  if (Array.isArray(output)) return output.map(textOf).join('');
  if (isFields(output)) return textOf(output.text ?? output.content ?? output.value ?? output.output ?? output.result);
  return typeof output === 'string' ? output : '';
}

export const isGood = ({ failed, output }: Omit<Result, 'id'>): boolean =>
  !failed && !(isFields(output) && output.isError) && !textOf(output).startsWith('Error:');

/** A call as an app can store it, with the messages that it came in. */
export function toTodoCall({ id, name, input, messageId }: Call, state: TodoCall['state'], result?: Result): TodoCall {
  const messageIds = [messageId, result?.messageId].filter((each) => each !== undefined);
  return { id, name, state, input, ...(messageIds.length > 0 && { messageIds }) };
}

/** A call counts if its result is good. */
export const settleByResult: Settle = (call, result) =>
  toTodoCall(call, isGood(result) ? 'complete' : 'rejected', result);

/** A result will come for this call, which may be to any tool. */
export function expectResult(feed: TodoFeed, call: Call): void {
  const book = feed.book();
  if (!book) return;
  let entry = book.ledger.find(call);
  if (!entry) {
    entry = book.add(call);
    entry.state = 'waiting';
    // It shows no rows, but is under way like any draft.
    book.ledger.setDraft(entry, []);
  }
  book.ledger.expectResult(entry, toTodoCall(call, 'waiting').messageIds);
}

/** A result has come. One from the background, such as a subagent's, changes the list without waking it. */
export function hearResult(feed: TodoFeed, result: Result, { settle = settleByResult, background = false } = {}): void {
  const book = feed.book();
  const group = book?.ledger.pairing.hear(result);
  if (!book || !group) return;
  let wakes = false;
  for (const [call, itsResult] of group.pairs()) {
    const entry = book.ledger.find(call)!;
    book.conclude(entry, settle(call, itsResult));
    if (entry.state === 'accepted' && !entry.stopped && !background) wakes = true;
  }
  if (wakes) book.wake();
  else book.publish();
}
