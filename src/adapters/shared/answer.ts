import { refuse } from '../../core/refusal.ts';
import type { TodoStore } from '../../core/store.ts';
import type { TodoResult } from '../../core/tool.ts';
import type { Call } from './history.ts';

const CUT_OFF = refuse(
  'The call was cut off, or its JSON is broken. Send the whole list again, with shorter texts if it is long.',
);

/** Runs the store's own calls of one reply, in order. */
export function runCalls(
  store: TodoStore,
  calls: Call[],
  isCut: (call: Call, at: number) => unknown,
): (TodoResult & Call)[] {
  return calls.flatMap((call, at) => {
    if (call.name !== store.tool.name) return [];
    // A cut call can look like a valid, shorter list. Running it with no input ends its draft and changes nothing.
    const cut = isCut(call, at);
    const { ok, text } = store.tool.execute(cut ? undefined : call.input, call.id);
    return { ...call, ok, text: cut ? CUT_OFF : text };
  });
}
