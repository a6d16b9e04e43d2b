/** Every word that the elements show or speak. */
export interface TodoLabels {
  /** The heading, and the name of the list and of the progress bar. */
  title: string;
  /** The title once every task is finished. */
  done: string;
  /** Spoken for a task that has not been started. */
  pending: string;
  /** Spoken for the active task. */
  in_progress: string;
  /** Spoken for the active task once the run is over. */
  paused: string;
  /** Spoken for a completed task. */
  completed: string;
  /** Spoken for a cancelled task. */
  cancelled: string;
  /** Spoken for a blocked task, and shown by a collapsed panel when nothing else is left to do. */
  blocked: string;
  /** Spoken. Takes `{completed}` and `{total}`. */
  progress: string;
  /** Spoken when a task changes, and shown with `blocked`. Takes `{status}` and `{task}`. */
  change: string;
  /** In the overlay, when there is no list. */
  empty: string;
  /** The name of the button that closes the overlay or dismisses the panel. */
  close: string;
}

/** The English words. */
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

/** The app's words, and ours for those that it leaves out. */
export function withDefaults(labels: Partial<TodoLabels> | undefined): TodoLabels {
  if (!labels) return defaultLabels;
  const given = Object.entries(labels).filter(([, word]) => typeof word === 'string');
  return { ...defaultLabels, ...Object.fromEntries(given) };
}

export const fill = (label: string, values: Record<string, string | number>): string =>
  label.replace(/\{(\w+)\}/g, (placeholder, name: string) => `${values[name] ?? placeholder}`);
