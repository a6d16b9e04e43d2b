import type { Todo } from 'todo-panel';

/** A task with the stable key that the rivals need. Ours is given none, as models give none. */
export interface Task extends Todo {
  key: string;
}

const VERBS = ['Review', 'Update', 'Test', 'Document', 'Migrate', 'Check', 'Split'];
const THINGS = ['the login form', 'billing emails', 'the search index', 'order export', 'the upload queue'];

export function task(n: number, status: Todo['status']): Task {
  const [verb, thing] = [VERBS[n % VERBS.length]!, `${THINGS[n % THINGS.length]} (${n})`];
  return { key: `${n}`, content: `${verb} ${thing}`, activeForm: `Now: ${verb.toLowerCase()} ${thing}`, status };
}

export const plan = (length: number, active: number): Task[] =>
  Array.from({ length }, (_, n) => task(n, n < active ? 'completed' : n > active ? 'pending' : 'in_progress'));

export const captionOf = ({ status, content, activeForm }: Todo): string =>
  (status === 'in_progress' && activeForm) || content;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}
