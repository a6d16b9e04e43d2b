import type { Todo } from 'todo-panel';

/** One reply of the mocked model: what it says, and the input of its call if it makes one. */
export interface Move {
  text?: string;
  todos?: unknown;
}

/** What the app really sent back for that reply. */
export interface Feedback {
  refused: boolean;
  reminded: boolean;
}

export type Script = Generator<Move, void, Feedback>;

/** Works through the open tasks of a list in order, `stride` tasks a call. */
export function* workThrough(todos: readonly Todo[], notes: string[] = [], stride = 1): Script {
  const first = todos.findIndex(({ status }) => status !== 'completed');
  const at = (active: number): Todo[] =>
    todos.map((todo, n) => ({ ...todo, status: n < active ? 'completed' : n > active ? 'pending' : 'in_progress' }));
  const remarks = notes.values();
  for (let active = first; active < todos.length; active += stride)
    yield { text: remarks.next().value, todos: at(active) };
  yield { text: remarks.next().value, todos: at(todos.length) };
}
