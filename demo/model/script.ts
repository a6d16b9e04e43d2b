import type { Todo, TodoStatus } from 'todo-panel';
import type { ToolName } from '../chat/tools.ts';

/** One reply of the mocked model: what it says, and then either the list that it writes or another tool that it uses. */
export interface Move {
  text?: string;
  todos?: unknown;
  work?: [tool: ToolName, target: string];
}

/** What the app really sent back for that reply. */
export interface Feedback {
  refused: boolean;
  reminded: boolean;
}

export type Script = Generator<Move, void, Feedback>;

/** Works through the pending tasks that end a list, `stride` at a time, with the next of `moves` for each. */
export function* workThrough(todos: readonly Todo[], moves: Omit<Move, 'todos'>[], stride = 1): Script {
  const first = todos.findIndex(({ status }) => status === 'pending');
  const listAt = (active: number): Todo[] =>
    todos.map((todo, at) => (at < first ? todo : { ...todo, status: statusOf(at, active) }));

  const remaining = moves.values();
  for (let active = first; active < todos.length; active += stride) {
    const { text, work } = remaining.next().value ?? {};
    yield { text, todos: listAt(active) };
    if (work) yield { work };
  }
  yield { todos: listAt(todos.length) };
}

function statusOf(at: number, active: number): TodoStatus {
  if (at === active) return 'in_progress';
  return at < active ? 'completed' : 'pending';
}
