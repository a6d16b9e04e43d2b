import type { TodoFeed } from '../../core/feed.ts';
import { isGood, toTodoCall, type Call, type Result } from './history.ts';

/** Pairs calls with results on a stream that carries both, by the rule that `readHistory` uses afterwards. */
export interface ResultWaiter {
  /** The call is read only when its result comes, so it may still be streaming. */
  expect: (call: Call) => void;
  /** Records the outcome, and returns the call if it now counts. */
  settle: (result: Result) => Call | undefined;
}

export function createResultWaiter(feed: TodoFeed): ResultWaiter {
  const waiting = new Map<string, { calls: Call[]; good: boolean[] }>();
  return {
    expect(call) {
      const group = waiting.get(call.id);
      if (group && !group.good.length) group.calls.push(call);
      else waiting.set(call.id, { calls: [call], good: [] });
    },
    settle(result) {
      const { id } = result;
      const group = waiting.get(id);
      if (!group) return undefined;
      // The results so far belong to the last calls with this id, so each further one pairs them anew.
      const counted = (): Call[] => group.calls.slice(-group.good.length).filter((_, at) => group.good[at]);
      const isOurs = ({ name }: Call): boolean => feed.follows(name);
      if (counted().some(isOurs)) feed.record({ id, state: 'rejected' });
      if (group.good.push(isGood(result)) === group.calls.length) waiting.delete(id);

      const write = counted().findLast(isOurs);
      // A call with no input ends a draft and changes nothing else.
      if (group.calls.some(isOurs)) feed.record(write ? toTodoCall(write) : { id, state: 'complete' });
      return counted().at(-1);
    },
  };
}
