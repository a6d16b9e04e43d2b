// The tool calls of a Chat Completions message, which AG-UI stores in the same shape.
import type { Call } from '../../core/call.ts';

export interface FunctionCall {
  id?: string | null;
  type?: string;
  /** Some compatible servers send the arguments as an object. */
  function?: { name?: string | null; arguments?: string | object | null };
}

export const readFunctionCalls = (calls: readonly FunctionCall[] | null | undefined): Call[] =>
  (calls ?? []).map((call) => ({
    id: call.id ?? '',
    name: call.function?.name ?? '',
    input: call.function?.arguments,
  }));
