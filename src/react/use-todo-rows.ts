import { useMemo } from 'react';
import type { Todo } from '../core/todo.ts';
import type { Look } from '../element/plan.ts';
import { usePlan } from './use-plan.ts';

/** One task of a list that an app draws itself. */
export interface TodoRow<Task extends Todo = Todo> {
  /** For React's `key`. It follows the task through moves and rewordings. */
  key: string;
  /** The app's own object. */
  todo: Task;
  /** The status, or `paused` for an active task once the run is over. */
  look: Look;
  /** The text to show: `activeForm` while the task is in progress, and otherwise `content`. */
  caption: string;
}

/**
 * Keyed rows, for an app that draws its own list. It pulls in neither Lit nor the elements.
 *
 * @example
 * const rows = useTodoRows(useTodos(store));
 * return rows.map(({ key, look, caption }) => <li key={key} className={look}>{caption}</li>);
 */
export function useTodoRows<Task extends Todo = Todo>(list: {
  todos: readonly Task[] | undefined;
  idle?: boolean;
}): TodoRow<Task>[] {
  const plan = usePlan({ todos: list.todos, idle: !!list.idle });
  return useMemo(
    () => plan.rows.map(({ key, look, caption }, at) => ({ key, todo: plan.todos[at] as Task, look, caption })),
    [plan],
  );
}
