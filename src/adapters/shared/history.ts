import type { Call, Result, Settle, TodoCall } from '../../core/call.ts';
import { Pairing, type Group } from '../../core/pairing.ts';
import { settleByResult, toTodoCall } from './results.ts';

/** All that a stack has to say about one message of its history. */
export interface Message {
  calls?: Call[];
  results?: Result[];
  /** Who wrote it, if it is not a tool's result or an instruction from the app. */
  author?: 'user' | 'model';
}

export type ReadMessage<Stored> = (message: Stored) => Message;

const AUTHORS: Partial<Record<string, Message['author']>> = { user: 'user', assistant: 'model', model: 'model' };

export const authorOf = (role = ''): Message['author'] => AUTHORS[role];

/** Every call of a history, in order, with its result if it has one. */
export function pairCalls(messages: readonly Message[]): Map<Call, Result | undefined> {
  const outcomes = new Map<Call, Result | undefined>();
  const pairing = new Pairing();
  const groups = new Set<Group<Call> | undefined>();
  for (const { calls = [], results = [] } of messages) {
    for (const call of calls) {
      outcomes.set(call, undefined);
      pairing.expect(call);
    }
    for (const result of results) groups.add(pairing.hear(result));
  }
  for (const group of groups) {
    for (const [call, result] of group?.pairs() ?? []) outcomes.set(call, result);
  }
  return outcomes;
}

/**
 * The calls that count, and those that still wait for a result, for a stack whose handler can hear one. Refused calls
 * are left out: as `rejected` they would roll back an earlier call with the same id.
 */
export function acceptedAndWaitingCalls(messages: readonly Message[], settle: Settle = settleByResult): TodoCall[] {
  const calls = [...pairCalls(messages)].map(([call, result]) =>
    result ? settle(call, result) : toTodoCall(call, 'waiting'),
  );
  return calls.filter(({ state }) => state !== 'rejected');
}

/** The calls that count. */
export const acceptedCalls = (messages: readonly Message[]): TodoCall[] =>
  acceptedAndWaitingCalls(messages).filter(({ state }) => state === 'complete');
