import type { Book } from '../../core/book.ts';
import type { Call } from '../../core/call.ts';
import type { TodoFeed } from '../../core/feed.ts';
import type { Entry } from '../../core/ledger.ts';
import { MAX_CALL } from '../../core/limits.ts';
import { finishedRowsOfText } from './partial.ts';
import { expectResult } from './results.ts';

// Every row is drafted in the first few kB, and then only as the text grows by a share, which keeps the cost linear.
const EAGER_LENGTH = 8000;
const GROWTH = 1.1;

export interface StreamedCall {
  /** What the stream's deltas call it: an index or an id. */
  key: unknown;
  /** The call as the ledger holds it. */
  call: Call;
  /** It may write the list. */
  ours: boolean;
  /** The arguments so far. */
  text: string;
  /** The length of `text` at which the next draft is due. */
  nextDraft: number;
  closed: boolean;
  /** The store's tool had run it before it was heard. */
  isRun: boolean;
  /** It has come again as a whole. */
  confirmed?: boolean;
}

export interface StreamKind {
  /** Results come on this stream too, so a call counts only with a good one. */
  carriesResults?: boolean;
  /** The SDK runs tools while its events queue, so a store may have run a call that is heard in part, or not yet. */
  lags?: boolean;
}

/** Enters the calls of any wire format in a feed's ledger. An adapter only says which event is which move. */
export class Follower {
  /** The calls of the reply under way, to any tool. */
  reply: StreamedCall[] = [];
  readonly #feed: TodoFeed;
  readonly #kind: StreamKind;

  constructor(feed: TodoFeed, kind: StreamKind = {}) {
    this.#feed = feed;
    this.#kind = kind;
  }

  find(key: unknown): StreamedCall | undefined {
    return this.reply.findLast((streamed) => streamed.key === key);
  }

  /** The model has begun a call to any tool, which wakes the list. `input` stands if no delta follows. */
  open(key: unknown, id: string, name: string, input: unknown = ''): StreamedCall {
    const book = this.#feed.book();
    const toolLog = book?.rules.toolLog;
    // The app stopped a broken stream, and has given this handler the next one.
    if (book?.idle && this.find(key)?.closed === false) this.forgetReply();
    // The calls of an earlier reply will not be run now.
    if (!this.reply.length) book?.ledger.dropDrafts();

    const isRun = !!this.#kind.lags && !!toolLog?.hasRun(id);
    const ours = this.#feed.follows(name) && !isRun;
    const call = { id, name, input: ours ? input : undefined };
    const streamed = { key, call, ours, text: '', nextDraft: 0, closed: false, isRun };
    this.reply.push(streamed);
    if (ours) book?.ledger.setDraft(book.add(call), []);
    if (ours && !this.#kind.lags) toolLog?.follow(call, this.reply);
    book?.wake();
    return streamed;
  }

  /** More of the arguments. `readRows` gives the finished rows, and is omitted where the deltas are JSON text. */
  append(streamed: StreamedCall | undefined, delta: string, readRows?: () => unknown): void {
    if (!streamed || !delta || streamed.closed || streamed.text.length > MAX_CALL) return;
    streamed.text += delta;
    if (!streamed.ours) return;
    streamed.call.input = streamed.text;

    const { length } = streamed.text;
    const mayEndRow = readRows || delta.includes('}');
    if (!mayEndRow || length < streamed.nextDraft) return;
    if (length > EAGER_LENGTH) streamed.nextDraft = length * GROWTH;
    this.#update(streamed, (book, entry) => {
      if (book.ledger.drafts.has(entry)) book.draft(entry, readRows ? readRows() : finishedRowsOfText(streamed.text));
    });
  }

  /** The arguments are over. Without `input`, they are the text so far. */
  close(streamed: StreamedCall | undefined, input?: unknown): void {
    if (!streamed || streamed.closed) return;
    streamed.closed = true;
    const { call } = streamed;
    if (streamed.ours) call.input = input ?? call.input;
    this.#update(streamed, (book, entry) => {
      if (entry.state !== 'writing') return;
      // With no result to come and no tool of ours to run it, nothing more will be heard of the call.
      if (!this.#kind.carriesResults && !book.rules.toolLog)
        return book.conclude(entry, { ...call, state: 'complete' });
      entry.state = 'waiting';
      if (book.ledger.drafts.has(entry)) book.ledger.setDraft(entry, book.rules.read(call.input).todos ?? []);
    });
  }

  /** The SDK reports a whole call, whether or not its deltas were heard, and will report its result. */
  confirm(whole: Call): void {
    const heard = this.reply.find(({ call, confirmed }) => call.id === whole.id && !confirmed);
    const streamed = heard ?? this.open(whole, whole.id, whole.name);
    streamed.confirmed = true;
    if (streamed.isRun) return;
    this.close(streamed, whole.input);
    expectResult(this.#feed, Object.assign(streamed.call, whole));
  }

  /** The reply says that the call was cut off or must not be trusted, however whole it looked. */
  cut(streamed: StreamedCall | undefined): void {
    if (!streamed) return;
    streamed.closed = true;
    streamed.call.cut = true;
    this.#update(streamed, (book, entry) => book.ledger.withdraw(entry));
  }

  /** The next call is the first of another reply. */
  forgetReply(): void {
    this.reply = [];
  }

  /** The reply is over. If it has calls, the agent goes on. */
  endReply(): void {
    if (this.reply.length) this.forgetReply();
    else this.endTurn();
  }

  /** The agent has finished or failed. That rests the list, but only the app ends a run. */
  endTurn(): void {
    this.forgetReply();
    this.#feed.book()?.rest();
  }

  /** A call has no entry if it is to another tool, or if its run has ended, or if a restore has replaced it. */
  #update({ call }: StreamedCall, change: (book: Book, entry: Entry) => void): void {
    const book = this.#feed.book();
    const entry = book?.ledger.find(call);
    if (!book || !entry) return;
    change(book, entry);
    book.publish();
  }
}
