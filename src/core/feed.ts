import { Book } from './book.ts';
import type { TodoCall } from './call.ts';
import { readCall } from './read.ts';
import { record, restore, set, type RestoreOptions } from './record.ts';
import type { TodoSnapshot } from './todo.ts';

/** One conversation's list. Its methods work unbound. */
export interface TodoFeed {
  /** The same object until something in it changes. */
  getSnapshot: () => TodoSnapshot;
  /** Calls the listener after each change. Returns the unsubscribe. */
  subscribe: (listener: (snapshot: TodoSnapshot) => void) => () => void;
  /** Whether calls to the tool of this name write the list. */
  follows: (name: string) => boolean;
  /**
   * Takes one call, and wakes the list. It continues the latest call with its id, if that is still a draft.
   *
   * @example feed.record({ id: 'call_1', state: 'complete', input: { todos } })
   */
  record: (call: TodoCall) => void;
  /** Shows a list whose state lives elsewhere, in any dialect. It wakes the list only for a change. */
  set: (input: unknown) => void;
  /**
   * Replaces all calls, as after a reload or an undo, and rests the list.
   *
   * @example feed.restore(toCalls(history))
   */
  restore: (calls: Iterable<TodoCall>, options?: RestoreOptions) => void;
  /** Wakes the list: the agent is at work. */
  start: () => void;
  /** Ends the run, drops any draft and rests the list. */
  stop: () => void;
  /**
   * A view for one run of the agent. It ends at its own `stop`, the next `run()`, or `stop` or `restore` on the feed.
   * Whatever comes through it after that changes nothing.
   */
  run: () => TodoFeed;
  /** The adapters' way in, which closes when a run ends. It is not for apps, and may change in any version. */
  book: () => Book | undefined;
}

/** Shows the calls of a tool that something else runs. With no `name`, it follows the well-known ones. */
export const createTodoFeed = ({ name }: { name?: string } = {}): TodoFeed =>
  createViews(new Book({ name, read: readCall }), () => ({}));

type View<Extra> = Omit<TodoFeed, 'run'> & Extra & { run: () => View<Extra> };

/** The feed over a book, and its runs. `extend` adds a store's tool to each of them. */
export function createViews<Extra>(book: Book, extend: (open: TodoFeed['book']) => Extra): View<Extra> {
  let currentRun: View<Extra> | undefined;
  const getSnapshot = (): TodoSnapshot => book.snapshot;

  function subscribe(listener: (snapshot: TodoSnapshot) => void): () => void {
    book.listeners.add(listener);
    return () => void book.listeners.delete(listener);
  }

  function endRun(): void {
    currentRun = undefined;
    book.publish({ idle: true });
  }

  function startRun(): View<Extra> {
    if (currentRun) endRun();
    const open = (): Book | undefined => (currentRun === run ? book : undefined);
    const run: View<Extra> = {
      ...methods(open),
      stop: () => open() && endRun(),
      run: () => (open() ? startRun() : run),
    };
    currentRun = run;
    return run;
  }

  function methods(open: TodoFeed['book']): Omit<TodoFeed, 'stop' | 'run'> & Extra {
    return {
      ...extend(open),
      getSnapshot,
      subscribe,
      follows: book.follows,
      record: (call) => open() && record(book, call),
      set: (input) => open() && set(book, input),
      restore: (calls, options) => open() && restore(book, calls, options),
      start: () => open()?.publish({ idle: false }),
      book: open,
    };
  }

  return {
    ...methods(() => book),
    restore(calls, options) {
      currentRun = undefined;
      restore(book, calls, options);
    },
    stop() {
      for (const entry of book.ledger.drafts.keys()) entry.stopped = true;
      endRun();
    },
    run: startRun,
  };
}
