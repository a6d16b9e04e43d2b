import { guard } from './guard.ts';
import { keepIfSame, type Todo, type TodoSnapshot } from './todo.ts';

export type Listener = (snapshot: TodoSnapshot) => void;

/** Holds the snapshot, and tells its listeners when it changes. */
export class Publisher {
  readonly #listeners = new Set<Listener>();
  #snapshot: TodoSnapshot = { todos: [], idle: true };

  readonly getSnapshot = (): TodoSnapshot => this.#snapshot;

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  publish(list: readonly Todo[], idle: boolean): void {
    const todos = keepIfSame(this.#snapshot.todos, list);
    if (todos === this.#snapshot.todos && idle === this.#snapshot.idle) return;
    this.#snapshot = { todos, idle };
    // A copy, since a listener may subscribe another.
    for (const listener of new Set(this.#listeners)) void guard(() => listener(this.#snapshot));
  }
}
