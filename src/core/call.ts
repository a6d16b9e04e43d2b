import type { TaskPatch } from './plan.ts';

/** One tool call, as `record` and `restore` take it. From `toCalls` it is plain JSON, to send or store. */
export interface TodoCall {
  id: string;
  /** The tool's name. A call without one is always followed. */
  name?: string;
  /**
   * - `streaming`: it is being written, and shows as a draft.
   * - `waiting`: it has no result yet, and counts if a handler hears a good one.
   * - `complete`: it counts.
   * - `rejected`: the latest call with this id does not count after all.
   * - `summarized`: it stands for the earlier calls, which a summary has replaced. It changes nothing itself.
   */
  state: 'streaming' | 'waiting' | 'complete' | 'rejected' | 'summarized';
  /** The arguments. While streaming, only the rows that are finished. */
  input?: unknown;
  /** What one of Claude's Task calls did, as its result says. */
  patch?: TaskPatch;
  /** The messages that held the call and its result, where an agent can withdraw those later. */
  messageIds?: string[];
}

/** A call as an adapter reads it off the wire. */
export interface Call {
  id: string;
  name: string;
  /** The arguments: parsed, or the raw text so far. */
  input?: unknown;
  /** The reply says that this call was cut off, however whole it looks. */
  cut?: boolean;
  messageIds?: string[];
}

/** A tool's result as an adapter reads it off the wire. */
export interface Result {
  /** The id of its call. */
  id: string;
  /** Finds the call where ids are missing. */
  name?: string;
  /** The result has an error flag. */
  failed?: unknown;
  output: unknown;
  /** A structured form of the output, where the stack has one. */
  data?: unknown;
  /** The block or part that it was read from, where a message has several. */
  part?: object;
  messageIds?: string[];
}

/** Says what a call amounts to, given its result: a `complete` or a `rejected` call. */
export type Settle = (call: Call, result: Result) => TodoCall;
