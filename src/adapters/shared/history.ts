import { isFields } from '../../core/json.ts';
import type { TodoCall } from '../../core/todo.ts';

export interface Call {
  id: string;
  name: string;
  input: unknown;
}

export interface Result {
  id: string;
  /** Pairs the result with its call where ids are missing. */
  name?: string;
  /** The result has an error flag. */
  failed?: unknown;
  output: unknown;
  /** A structured form of the output, where the stack has one. */
  data?: unknown;
}

/** The tool calls or the tool results in one message. It is all that a stack has to say about its history. */
export type ReadMessage<Message> = (message: Message) => { calls?: Call[]; results?: Result[] };

export interface AcceptedCall extends Call {
  result: Result;
  /** The index of the message that ends the step in which the call was answered. */
  stepEnd: number;
}

/** The text of a tool result, whether it is a string, a list of parts or a wrapper around either. */
export function textOf(output: unknown): string {
  if (Array.isArray(output)) return output.map(textOf).join('');
  if (isFields(output)) return textOf(output.text ?? output.content ?? output.value ?? output.output ?? output.result);
  return typeof output === 'string' ? output : '';
}

export const isGood = ({ failed, output }: Omit<Result, 'id'>): boolean =>
  !failed && !(isFields(output) && output.isError) && !textOf(output).startsWith('Error:');

/** Finds the calls that have a good result, and where each step (an unbroken run of results) ends. */
export function readHistory<Message>(
  history: readonly Message[],
  read: ReadMessage<Message>,
): { accepted: AcceptedCall[]; stepEnds: number[] } {
  const calls: (Call & Partial<AcceptedCall>)[] = [];
  const waiting = new Map<string, typeof calls>();
  const stepEnds: number[] = [];
  const messages = history.map(read);
  let results: Result[] = [];

  messages.forEach((message, at) => {
    for (const call of message.calls ?? []) {
      calls.push(call);
      for (const key of [call.id, call.name]) if (!waiting.get(key)?.push(call)) waiting.set(key, [call]);
    }
    if (!message.results) return;
    for (const result of message.results) results.push(result);
    if (messages[at + 1]?.results) return;

    // Each result takes the nearest unanswered call. Going backwards keeps parallel calls that share an id in order.
    for (const result of results.reverse()) {
      const candidates = (result.id && waiting.get(result.id)) || waiting.get(result.name ?? result.id) || [];
      while (candidates.at(-1)?.result) candidates.pop();
      Object.assign(candidates.pop() ?? {}, { result, stepEnd: at });
    }
    results = [];
    stepEnds.push(at);
  });
  return { accepted: calls.filter((call): call is AcceptedCall => !!call.result && isGood(call.result)), stepEnds };
}

export const toTodoCall = ({ id, name, input }: Call): TodoCall => ({ id, name, state: 'complete', input });

/** Calls that did not count are left out: as `rejected` they would roll back an earlier call with the same id. */
export const acceptedCalls = <Message>(history: readonly Message[], read: ReadMessage<Message>): TodoCall[] =>
  readHistory(history, read).accepted.map(toTodoCall);
