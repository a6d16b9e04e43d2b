import type { TodoFeed } from '../../core/feed.ts';
import { parseJson } from '../../core/json.ts';
import { MAX_CALL } from '../../core/limits.ts';
import type { Call } from './history.ts';
import { finishedRowsOfText } from './partial.ts';

// Every row is drafted in the first few kB, and then only as the text grows by a share, which keeps the cost linear.
const EAGER_LENGTH = 8000;
const GROWTH = 1.1;

export interface StreamedCall extends Call {
  /** What the stream's deltas call it: an index or an id. */
  key: unknown;
  /** The arguments so far. */
  text: string;
  /** The length of `text` at which the next draft is due. */
  nextDraft: number;
  ours: boolean;
  closed?: boolean;
}

/** Turns the moves of any wire format into records. An adapter only says which event is which move. */
export interface Follower {
  /** The calls of the reply under way, to any tool. */
  calls: () => StreamedCall[];
  find: (key: unknown) => StreamedCall | undefined;
  open: (key: unknown, id: string, name: string) => StreamedCall;
  /** More of the arguments. `readDraft` gives the finished rows, and is omitted where the deltas are JSON text. */
  append: (call: StreamedCall | undefined, delta: string, readDraft?: () => unknown) => void;
  /** The arguments are over. Without `input`, they are the text so far. */
  close: (call: StreamedCall | undefined, input?: unknown) => void;
  reject: (call: StreamedCall | undefined) => void;
  /** Forgets the reply, and stops the feed unless the run goes on. */
  endReply: (goesOn: boolean) => void;
}

/** A whole call stays a draft until its result comes or a store runs it. Only a feed with no results takes it at once. */
export function createFollower(feed: TodoFeed, { carriesResults = false } = {}): Follower {
  const awaitsAnswer = !carriesResults && 'tool' in feed;
  let reply: StreamedCall[] = [];

  function calls(): StreamedCall[] {
    // The app has stopped the run, so what is left of its reply must not wake the feed.
    if (feed.getSnapshot().idle) reply = [];
    return reply;
  }

  return {
    calls,
    find: (key) => calls().findLast((call) => call.key === key),

    open(key, id, name) {
      // An id names one draft at a time, so a second call under it waits unseen until it is run.
      const isSecond = awaitsAnswer && calls().some((call) => call.ours && call.id === id);
      const call = { key, id, name, input: undefined, text: '', nextDraft: 0, ours: feed.follows(name) && !isSecond };
      calls().push(call);
      feed.start();
      if (call.ours) {
        // The first record ends any unanswered draft that an earlier reply left under this id.
        feed.record({ id, state: 'complete' });
        feed.record({ id, state: 'streaming' });
      }
      return call;
    },

    append(call, delta, readDraft) {
      if (!call || call.closed || call.text.length > MAX_CALL) return;
      const { length } = (call.text += delta);
      if (!call.ours || length < call.nextDraft || !(readDraft || delta.includes('}'))) return;
      if (length > EAGER_LENGTH) call.nextDraft = length * GROWTH;
      const input = readDraft ? readDraft() : finishedRowsOfText(call.text);
      if (input) feed.record({ id: call.id, state: 'streaming', input });
    },

    close(call, input) {
      if (!call || call.closed) return;
      call.closed = true;
      if (!feed.follows(call.name)) return;
      call.input = input ?? parseJson(call.text);
      if (!call.ours) return;
      const state = (carriesResults || awaitsAnswer) && call.input !== undefined ? 'streaming' : 'complete';
      feed.record({ id: call.id, state, input: call.input });
    },

    reject(call) {
      if (call?.ours) feed.record({ id: call.id, state: 'rejected' });
    },

    endReply(goesOn) {
      reply = [];
      if (!goesOn) feed.stop();
    },
  };
}
