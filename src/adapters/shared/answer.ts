import type { Call } from '../../core/call.ts';
import { runCall, type TodoStore } from '../../core/store.ts';
import type { TodoResult } from '../../core/tool.ts';
import { CUT_OFF } from '../../core/verdict.ts';

/** Runs the store's own calls of one reply, in order. A cut one can look like a valid, shorter list, and is refused. */
export function runCalls(store: TodoStore, calls: Call[]): (TodoResult & Call)[] {
  const ours = calls.filter(({ name }) => name === store.tool.name);
  return ours.map((call) => {
    if (!call.cut) return { ...call, ...store.tool.execute(call.input, call.id) };
    const book = store.book();
    if (book) runCall(book, call.id, { refusal: CUT_OFF });
    return { ...call, ok: false, text: CUT_OFF };
  });
}

/** The calls of a reply that a token limit may have ended, which cuts only the last. */
export const cutLast = (calls: Call[], isCut: boolean): Call[] =>
  calls.map((call) => ({ ...call, cut: isCut && call === calls.at(-1) }));
