import type { TodoFeed } from '../../core/feed.ts';
import { isGood, readHistory, toTodoCall, type Call, type Result } from './history.ts';

/** Pairs calls with results on a stream that carries both, by the rule that `readHistory` uses afterwards. */
export interface ResultWaiter {
  /** The call is read only when its result comes, so it may still be streaming. */
  expect: (call: Call) => void;
  /** Records the outcome, and returns the call if it now counts. */
  settle: (result: Result) => Call | undefined;
}

/** Calls with no result between them, and the results that they have had. */
interface Step {
  calls: Call[];
  results: Result[];
  sharesIds?: boolean;
  /** The id under which the feed holds the last write of a step whose calls share ids. */
  writeId: string;
}

let steps = 0;

export function createResultWaiter(feed: TodoFeed): ResultWaiter {
  const waiting = new Map<string, { call: Call; step: Step }>();
  let current: Step | undefined;

  /** Each further result can pair the earlier ones anew, so the step's write is taken back and made again. */
  function pairAnew({ calls, results, writeId: id }: Step): Call | undefined {
    const copies = calls.map((call) => ({ ...call }));
    const { accepted } = readHistory([{ calls: copies }, { results }], (message) => message);
    const write = accepted.findLast(({ name }) => feed.follows(name));
    if (results.length > 1) feed.record({ id, state: 'rejected' });
    if (write) feed.record({ ...toTodoCall(write), id });
    return accepted.find(({ result }) => result === results.at(-1));
  }

  return {
    expect(call) {
      if (!current || current.results.length) current = { calls: [], results: [], writeId: `step ${steps++}` };
      current.sharesIds ||= waiting.get(call.id)?.step === current;
      current.calls.push(call);
      waiting.set(call.id, { call, step: current });
    },
    settle(result) {
      const { id } = result;
      const { call, step } = waiting.get(id) ?? {};
      if (!call || !step) return undefined;
      step.results.push(result);
      // A record with no input ends a draft and changes nothing else.
      if (step.sharesIds) {
        const counted = pairAnew(step);
        feed.record({ id, state: 'complete' });
        return counted;
      }
      waiting.delete(id);
      const good = isGood(result);
      feed.record(toTodoCall(good ? call : { ...call, input: undefined }));
      return good ? call : undefined;
    },
  };
}
