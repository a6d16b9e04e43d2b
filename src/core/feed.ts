import { isListTool } from './dialects.ts';
import { withDraft } from './draft.ts';
import { guard } from './guard.ts';
import { readTodos } from './read.ts';
import { keepIfSame, type Todo, type TodoCall, type TodoSnapshot } from './todo.ts';

export interface TodoFeed {
  /** The same object until something in it changes. */
  getSnapshot: () => TodoSnapshot;
  /** Calls the listener after each change. Returns the unsubscribe. */
  subscribe: (listener: (snapshot: TodoSnapshot) => void) => () => void;
  /** Whether calls to the tool of this name write the list. */
  follows: (name: string) => boolean;
  record: (call: TodoCall) => void;
  /** Replaces all calls, and leaves the feed idle unless told that a run is still under way. */
  restore: (calls: Iterable<TodoCall>, options?: { idle?: boolean }) => void;
  start: () => void;
  /** Ends the run and drops any draft. */
  stop: () => void;
}

type List = readonly Todo[];
interface Write {
  todos?: List;
}

/** Shows the calls of a tool that something else runs. With no `name`, it follows the well-known ones. */
export const createTodoFeed = ({ name }: { name?: string } = {}): TodoFeed => createFeed(name, readTodos)[0];

/** A feed that reads calls with `read`, and a way for a store's tool to hand it a call that is already judged. */
export function createFeed(
  own: string | undefined,
  read: (input: unknown) => List | undefined,
): [feed: TodoFeed, settle: (id: string | undefined, todos: List | undefined) => void] {
  /** The accepted calls and the drafts, in the order in which they began. */
  let writes: Write[] = [];
  const drafts = new Set<Write | undefined>();
  const latestById = new Map<string | undefined, Write>();
  const listeners = new Set<(snapshot: TodoSnapshot) => void>();
  let snapshot: TodoSnapshot = { todos: [], idle: true };

  const follows = (name: string): boolean => isListTool(name, own);
  const isOurs = ({ name }: TodoCall): boolean => !name || follows(name);

  function drop(write: Write | undefined): void {
    const at = writes.lastIndexOf(write!);
    if (at >= 0) writes.splice(at, 1);
    drafts.delete(write);
  }

  function put(id: string | undefined, todos: List | undefined, isDraft?: boolean): void {
    let write = latestById.get(id);
    // Ids may repeat, so only a draft can be continued.
    if (!write || !drafts.delete(write)) {
      latestById.set(id, (write = {}));
      writes.push(write);
    }
    // Every write is kept for rollback, so they share their unchanged rows.
    if (todos) write.todos = keepIfSame(snapshot.todos, todos);
    if (isDraft) drafts.add(write);
    else if (!todos) drop(write);
  }

  function apply({ id, state, input }: TodoCall): void {
    if (state !== 'rejected') put(id, read(input), state === 'streaming');
    else if (latestById.has(id)) drop(latestById.get(id));
  }

  function publish(idle: boolean): void {
    if (idle) drafts.forEach(drop);
    const last = writes.findLastIndex((write) => !drafts.has(write));
    const shown = writes
      .slice(last + 1)
      .reduce((list, { todos = [] }) => withDraft(list, todos), writes[last]?.todos ?? []);
    const todos = keepIfSame(snapshot.todos, shown);
    if (todos === snapshot.todos && idle === snapshot.idle) return;
    snapshot = { todos, idle };
    for (const listener of new Set(listeners)) void guard(() => listener(snapshot));
  }

  const feed: TodoFeed = {
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    follows,
    record(call) {
      if (!isOurs(call)) return;
      apply(call);
      publish(false);
    },
    restore(calls, { idle = true } = {}) {
      writes = [];
      drafts.clear();
      latestById.clear();
      for (const call of calls) if (isOurs(call)) apply(call);
      publish(idle);
    },
    start: () => publish(false),
    stop: () => publish(true),
  };

  function settle(id: string | undefined, todos: List | undefined): void {
    // A call that is run under another id than it streamed with, or none, must not leave its draft behind.
    if (!drafts.has(latestById.get(id))) drafts.forEach(drop);
    put(id, todos);
    publish(snapshot.idle && !todos);
  }

  return [feed, settle];
}
