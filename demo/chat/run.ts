import type { TodoStore } from 'todo-panel';
import type { Backend, ToolLine } from './backend.ts';
import type { ToolUse } from './tools.ts';
import type { Turn } from './tree.ts';

/** One run of the agent, which fills in one turn. */
export class Run {
  readonly turn: Turn;
  /** The tool that is running, or that waits for approval. */
  tool: ToolLine | undefined;
  lastRequest: string | undefined;
  isOver = false;

  readonly #history: unknown[];
  /** Where the turn's prompt is in the history. */
  readonly #start: number;
  readonly #onChange: () => void;
  readonly #abort = new AbortController();
  #onDecision: ((isAllowed: boolean) => void) | undefined;

  constructor(turn: Turn, history: unknown[], onChange: () => void) {
    this.turn = turn;
    this.#history = history;
    this.#start = history.length - 1;
    this.#onChange = onChange;
  }

  async play(backend: Backend, store: TodoStore): Promise<void> {
    const { signal } = this.#abort;
    try {
      await backend.run(store, this.#history, {
        signal,
        onText: (delta) => this.#update(delta),
        onRequest: (body) => {
          this.lastRequest = body;
          this.#showTool(undefined);
        },
        onTool: (tool) => this.#showTool({ ...tool, state: 'running' }),
        askApproval: (tool) => this.#askApproval(tool),
      });
      this.turn.finished = true;
    } catch (error) {
      if (!signal.aborted) this.turn.error = (error as Error).message;
    }
    this.#end();
  }

  /** Answers the tool that waits for approval. */
  decide(isAllowed: boolean): void {
    this.#onDecision?.(isAllowed);
  }

  /** Ends the run now. The loop may take a moment to notice, but nothing that it does then counts. */
  stop(): void {
    this.#abort.abort();
    this.decide(false);
    this.#end();
  }

  #askApproval(tool: ToolUse): Promise<boolean> {
    this.#showTool({ ...tool, state: 'asking' });
    return new Promise((resolve) => (this.#onDecision = resolve));
  }

  #showTool(tool: ToolLine | undefined): void {
    this.tool = tool;
    this.#update();
  }

  #end(): void {
    this.#showTool(undefined);
    this.isOver = true;
    this.#onChange();
  }

  /** Copies the loop's progress to the turn. A new message holds the text that was partial until then. */
  #update(delta = ''): void {
    if (this.isOver) return;
    const messages = this.#history.slice(this.#start);
    if (messages.length > this.turn.messages.length) this.turn.partial = '';
    this.turn.partial += delta;
    this.turn.messages = messages;
    this.#onChange();
  }
}
