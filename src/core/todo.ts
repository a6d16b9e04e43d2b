/** How a task stands. */
export type TodoStatus =
  /** Not started. */
  | 'pending'
  /** Under way. It shows as paused while no run is. */
  | 'in_progress'
  /** Done. */
  | 'completed'
  /** Dropped. It is left out of the total. */
  | 'cancelled'
  /** It cannot go on for now. */
  | 'blocked';

/** One task. */
export interface Todo {
  /** The task as an instruction, such as "Run the tests". */
  content: string;
  /** How the task stands. */
  status: TodoStatus;
  /** The caption while the task is in progress, such as "Running the tests". */
  activeForm?: string;
  /** A longer account of the task, where the agent's tool has one beside the text. */
  description?: string;
  /** The agent's own id for the task, where its tool has them. */
  id?: string;
}

/** What a panel shows. */
export interface TodoSnapshot {
  todos: readonly Todo[];
  /** No run is under way. */
  idle: boolean;
}

export interface TodoProgress {
  completed: number;
  /** Cancelled tasks are left out. */
  total: number;
  /** The first task in progress. */
  current: Todo | undefined;
}

export const isActive = (todo: Todo): boolean => todo.status === 'in_progress';

/** The task still needs work. */
export const isOpen = (todo: Todo): boolean => todo.status !== 'completed' && todo.status !== 'cancelled';

/** How far a list has got, and the task that is under way. */
export function progress(todos: readonly Todo[]): TodoProgress {
  let completed = 0;
  let total = 0;
  for (const { status } of todos) {
    if (status === 'completed') completed++;
    if (status !== 'cancelled') total++;
  }
  return { completed, total, current: todos.find(isActive) };
}

const sameTodo = (a: Todo, b: Todo): boolean =>
  a.content === b.content &&
  a.status === b.status &&
  a.activeForm === b.activeForm &&
  a.description === b.description &&
  a.id === b.id;

/** `next`, with whatever is unchanged taken from `previous`: a row, or the whole list, keeps its identity. */
export function keepIfSame(previous: readonly Todo[], next: readonly Todo[]): readonly Todo[] {
  if (previous === next) return previous;
  const rows = next.map((todo, at) => {
    const old = previous[at];
    return old && (old === todo || sameTodo(old, todo)) ? old : todo;
  });
  const isSame = previous.length === rows.length && rows.every((todo, at) => todo === previous[at]);
  return isSame ? previous : rows;
}
