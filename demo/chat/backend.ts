import type { TodoCall, TodoStore } from 'todo-panel';
import type { TurnOptions } from '../wiring/turn.ts';
import type { ToolUse } from './tools.ts';

export type ToolState = 'asking' | 'running' | 'done' | 'denied' | 'stopped';

export interface ToolLine extends ToolUse {
  state: ToolState;
}

/** A line of the transcript: what the model said, or a tool that it used. Results are for the model alone. */
export type Line = string | ToolLine;

export interface RunOptions extends TurnOptions {
  /** Hears the body of each request, for the inspector. */
  onRequest: (body: string) => void;
  onTool: (tool: ToolUse) => void;
  /** Waits for the visitor to allow or deny a tool. */
  askApproval: (tool: ToolUse) => Promise<boolean>;
}

/** A model and its message format. The chat keeps messages as they come and never looks inside them. */
export interface Backend<Message = unknown> {
  run(store: TodoStore, history: Message[], options: RunOptions): Promise<void>;
  toCalls(history: Message[]): TodoCall[];
  toLines(messages: Message[]): Line[];
}
