import { describeTool, inputSchema, type ObjectSchema } from './definition.ts';
import { DEFAULT_NAME } from './dialects.ts';
import { guard } from './guard.ts';
import { confirm, judge, type Verdict } from './verdict.ts';
import type { Todo } from './todo.ts';

export interface TodoToolOptions {
  /** Default: `TodoWrite`. */
  name?: string;
  description?: string;
  /** How many tasks may be in progress at once. Default: 1. */
  maxInProgress?: number;
  /** Runs once for each accepted `execute`. */
  onWrite?: (todos: readonly Todo[], callId: string | undefined) => unknown;
}

export interface TodoResult {
  ok: boolean;
  /** The tool result for the model. A refusal starts with `Error:`. */
  text: string;
}

/** The tool in no SDK's shape. An adapter's `toTool` gives it one. */
export interface TodoTool {
  name: string;
  description: string;
  inputSchema: ObjectSchema;
  /** Runs one call. It never throws on input. */
  execute: (input: unknown, callId?: string) => TodoResult;
}

/** The tool alone. It holds no state, so a server can share one. */
export const createTodoTool = (options: TodoToolOptions = {}): TodoTool =>
  createTool(options, (input) => judge(input, options.maxInProgress));

/** A tool whose calls `decide` accepts or refuses. */
export function createTool(
  { name = DEFAULT_NAME, maxInProgress = 1, description = describeTool(maxInProgress), onWrite }: TodoToolOptions,
  decide: (input: unknown, callId: string | undefined) => Verdict,
): TodoTool {
  return {
    name,
    description,
    inputSchema: inputSchema(),
    execute(input, callId) {
      const { todos, before = [], refusal } = decide(input, callId);
      if (!todos) return { ok: false, text: refusal };
      // A copy, so that the app cannot change what the store holds.
      if (onWrite) void guard(() => onWrite(structuredClone(todos), callId));
      return { ok: true, text: confirm(before, todos) };
    },
  };
}
