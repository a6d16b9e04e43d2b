import type { Book } from '../../core/book.ts';
import type { Call } from '../../core/call.ts';
import type { TodoFeed } from '../../core/feed.ts';
import type { Entry, Ledger } from '../../core/ledger.ts';
import { MAX_CALL } from '../../core/limits.ts';
import type { Todo } from '../../core/todo.ts';
import { finishedRowsOfText, isMidHandover } from './partial.ts';

// Every row is drafted in the first few kB, and then only as the text grows by a share, which keeps the cost linear.
const EAGER_LENGTH = 8000;
const GROWTH = 1.1;

export interface StreamedCall {
  /** What the stream's deltas call it: an index or an id. */
  key: unknown;
  id: string;
  name: string;
  /** It has none if its run had ended, if it is of no concern to the list, or if the store has already run it. */
  entry?: Entry;
  /** The arguments so far. */
  text: string;
  /** The length of `text` at which the next draft is due. */
  nextDraft: number;
  closed: boolean;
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
  /** Those of them that `confirm` has yet to report. */
  #unconfirmed: StreamedCall[] = [];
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
    // The app stopped a broken stream, and has given this handler the next one.
    if (book?.snapshot.idle && this.find(key)?.closed === false) this.forgetReply();
    // The calls of an earlier reply will not be run now.
    if (!this.reply.length) book?.ledger.drafts.clear();

    const entry = book && this.#enter(book, { id, name, input });
    const streamed = { key, id, name, entry, text: '', nextDraft: 0, closed: false };
    this.reply.push(streamed);
    this.#unconfirmed.push(streamed);
    book?.publish({ idle: false });
    return streamed;
  }

  /** More of the arguments. `readRows` gives the finished rows, and is omitted where the deltas are JSON text. */
  append(streamed: StreamedCall | undefined, delta: string, readRows?: () => unknown): void {
    if (!streamed || !delta || streamed.closed || streamed.text.length > MAX_CALL) return;
    streamed.text += delta;
    if (streamed.entry?.input === undefined) return;
    streamed.entry.input = streamed.text;

    const { length } = streamed.text;
    const mayEndRow = readRows || delta.includes('}');
    if (!mayEndRow || length < streamed.nextDraft) return;
    if (length > EAGER_LENGTH) streamed.nextDraft = length * GROWTH;
    this.#update(streamed, ({ ledger, rules }, entry) => {
      const { todos: rows } = rules.read(readRows ? readRows() : finishedRowsOfText(streamed.text));
      if (rows && ledger.drafts.has(entry) && !isMidHandover(ledger.todos, rows)) ledger.drafts.set(entry, rows);
    });
  }

  /** The arguments are over. Without `input`, they are the text so far. */
  close(streamed: StreamedCall | undefined, input?: unknown): void {
    if (!streamed || streamed.closed) return;
    streamed.closed = true;
    if (streamed.entry && input !== undefined) streamed.entry.input = input;
    this.#update(streamed, (book, entry) => {
      if (entry.state !== 'writing') return;
      // With no result to come and no tool of ours to run it, nothing more will be heard of the call.
      const isFinal = !this.#kind.carriesResults && !book.rules.toolLog;
      if (isFinal) return book.conclude(entry, { ...entry, state: 'complete' });
      entry.state = 'waiting';
      const rows = book.follows(entry.name) ? book.rules.read(entry.input).todos : undefined;
      if (book.ledger.drafts.has(entry)) book.ledger.drafts.set(entry, rows ?? []);
    });
  }

  /** The SDK reports a whole call, whether or not its deltas were heard. */
  confirm({ id, name, input, messageIds }: Call): void {
    const heard = this.#unconfirmed.find((streamed) => streamed.id === id);
    const streamed = heard ?? this.open(Symbol(), id, name);
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== streamed);
    if (streamed.entry) streamed.entry.messageIds = messageIds;
    this.close(streamed, input);
  }

  /** The reply says that the call was cut off or must not be trusted, however whole it looked. */
  cut(streamed: StreamedCall | undefined): void {
    if (!streamed) return;
    streamed.closed = true;
    if (streamed.entry) streamed.entry.cut = true;
    this.#update(streamed, (book, entry) => book.ledger.settle(entry, 'withdrawn'));
  }

  /** The next call is the first of another reply. */
  forgetReply(): void {
    this.reply = [];
    this.#unconfirmed = [];
  }

  /** The reply is over. If it has calls, the agent goes on. */
  endReply(): void {
    if (this.reply.length) this.forgetReply();
    else this.endTurn();
  }

  /** The agent has finished or failed. That rests the list, but only the app ends a run. */
  endTurn(): void {
    this.forgetReply();
    this.#feed.book()?.publish({ idle: true });
  }

  /** A call to another tool is entered only so that its result is not taken for another's, and without its input. */
  #enter({ ledger, rules: { toolLog }, follows }: Book, { id, name, input }: Call): Entry | undefined {
    const { carriesResults, lags } = this.#kind;
    const isOurs = follows(name);
    if (isOurs ? lags && toolLog?.hasRun(id) : !carriesResults) return undefined;
    const entry = ledger.add(id, name);
    ledger.drafts.set(entry, []);
    if (isOurs) entry.input = input;
    if (isOurs && !lags) toolLog?.follow(entry, this.reply);
    return entry;
  }

  /** Changes a call's entry and shows the outcome, unless the call's run has ended or a restore has undone it. */
  #update(streamed: StreamedCall, change: (book: Book, entry: Entry) => void): void {
    const book = this.#feed.book();
    const { entry } = streamed;
    if (!book || !entry) return;
    if (book.ledger.entries[entry.at] !== entry) {
      // A restore that left the agent at work has not undone the call that it is writing.
      entry.stopped ||= book.snapshot.idle;
      if (entry.stopped || entry.state !== 'writing') return;
      carryOver(book.ledger, entry, []);
    }
    change(book, entry);
    book.publish();
  }
}

/** Moves a call that is under way to the end of a new ledger. */
export function carryOver(ledger: Ledger, entry: Entry, rows: readonly Todo[]): void {
  entry.at = ledger.entries.length;
  ledger.entries.push(entry);
  ledger.latestById.set(entry.id, entry);
  ledger.drafts.set(entry, rows);
}
