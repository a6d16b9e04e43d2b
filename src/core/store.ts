import { Book } from './book.ts';
import { DEFAULT_NAME } from './dialects.ts';
import { createViews, type TodoFeed } from './feed.ts';
import { parseJson } from './json.ts';
import type { Entry } from './ledger.ts';
import { readCall, readTodos, type Reading } from './read.ts';
import { ToolLog } from './tool-log.ts';
import { createTool, type TodoTool, type TodoToolOptions } from './tool.ts';
import { CUT_OFF, judge, RUN_OVER, type Verdict } from './verdict.ts';

/** A feed with its own tool. */
export interface TodoStore extends TodoFeed {
  tool: TodoTool;
  /** A view for one run of the agent, as on a feed. Once the run has ended, its tool refuses every call. */
  run: () => TodoStore;
}

/**
 * A feed with its own tool, for one conversation. It judges every call by that tool's rules.
 *
 * @example createTodoStore().tool.execute({ todos: [{ content: 'Pack', status: 'in_progress' }] })
 */
export function createTodoStore(options: TodoToolOptions = {}): TodoStore {
  const { name = DEFAULT_NAME, maxInProgress } = options;

  function read(input: unknown): Reading {
    const verdict = judge(input, maxInProgress);
    // The tool of version 0.1.0 took some lines with several boxes, and the histories that hold them must restore.
    return verdict.fault?.cause === 'boxes' ? readCall(input) : verdict;
  }

  const book = new Book({ name, read, toolLog: new ToolLog() });
  return createViews(book, (open) => ({
    tool: createTool(options, (input, id) =>
      open() ? runCall(book, id, judge(input, maxInProgress)) : { refusal: RUN_OVER },
    ),
  }));
}

/** Enters the verdict on a call that the tool is given. It is overruled if a handler heard the call break off. */
export function runCall(book: Book, id: string | undefined, given: Verdict): Verdict {
  const { ledger } = book;
  const toolLog = book.rules.toolLog!;
  const followed = toolLog.take(id);
  const verdict = followed && isBroken(followed) ? { refusal: CUT_OFF } : given;
  const entry = entryFor(book, id, followed);
  if (!verdict.todos) {
    ledger.settle(entry, 'refused');
    book.publish();
    return verdict;
  }

  const before = ledger.todos;
  ledger.settle(entry, 'accepted', { type: 'write', todos: verdict.todos });
  toolLog.lastWrite = { id: id ?? '', todos: verdict.todos };
  book.publish({ idle: false });
  return { ...verdict, before };
}

/** An SDK can mend broken JSON into a valid, shorter list. Only the raw text shows that. */
function isBroken({ cut, input }: Entry): boolean {
  if (cut) return true;
  // Text that is not JSON may still hold a whole list, in a code fence say.
  return typeof input === 'string' && parseJson(input) === undefined && !readTodos(input);
}

/** The call's draft, or else a new entry. */
function entryFor({ ledger }: Book, id: string | undefined, followed: Entry | undefined): Entry {
  const known = followed ?? ledger.latestById.get(id);
  if (known && ledger.drafts.has(known)) return known;
  // A call that is run under another id than it streamed with, or none, must not leave its draft behind.
  if (!followed) ledger.drafts.clear();
  return ledger.add(id);
}
