import type { Todo, TodoStatus } from '../core/todo.ts';

/** How a task looks: its status, or `paused` for an active task once the run is over. */
export type Look = TodoStatus | 'paused';

/** Every word that the elements show or speak. */
export interface TodoLabels extends Record<Look, string> {
  title: string;
  /** The title once every task is finished. */
  done: string;
  /** Spoken. Takes `{completed}` and `{total}`. */
  progress: string;
  /** Spoken when a task changes. Takes `{status}` and `{task}`. */
  change: string;
  /** In the overlay, when there is no list. */
  empty: string;
  close: string;
}

export const defaultLabels: Readonly<TodoLabels> = {
  title: 'Tasks',
  done: 'All done',
  pending: 'Pending',
  in_progress: 'In progress',
  paused: 'Paused',
  completed: 'Completed',
  cancelled: 'Cancelled',
  blocked: 'Blocked',
  progress: '{completed} of {total} tasks completed',
  change: '{status}: {task}',
  empty: 'No tasks yet',
  close: 'Close',
};

export const fill = (label: string, values: Record<string, string | number>): string =>
  label.replace(/\{(\w+)\}/g, (placeholder, name: string) => `${values[name] ?? placeholder}`);

export const lookOf = ({ status }: Todo, idle: boolean): Look => (idle && status === 'in_progress' ? 'paused' : status);

export const captionOf = (todo: Todo, look: Look): string =>
  (look === 'in_progress' && todo.activeForm) || todo.content;

export const partOf = (look: Look): string => (look === 'paused' ? 'in_progress paused' : look);
