import type { TodoCall, TodoStore } from 'todo-panel';

/** A line of the transcript. */
export interface Line {
  kind: 'text' | 'result';
  text: string;
}

export interface RunOptions {
  signal: AbortSignal;
  onText: (delta: string) => void;
  /** Hears the body of each request, for the inspector. */
  onRequest: (body: string) => void;
}

/** A model and its message format. The chat keeps messages as they come and never looks inside them. */
export interface Backend<Message = unknown> {
  run(store: TodoStore, history: Message[], options: RunOptions): Promise<void>;
  toCalls(history: Message[]): TodoCall[];
  toLines(message: Message): Line[];
}
