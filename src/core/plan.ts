// What one accepted call does to the list. All of it is pure.
import { MAX_TASKS } from './limits.ts';
import { matchExactly } from './match.ts';
import { isOpen, type Todo } from './todo.ts';

/** One of Claude's Task calls. Its tasks are numbered in the order of their creation. */
export type TaskPatch =
  | { type: 'create'; task: Todo }
  | { type: 'update'; task: Partial<Todo> }
  | { type: 'remove'; id: string }
  /** In order. With `fromText`, a `content` is only the subject's first line, and may end in "(its owner)". */
  | { type: 'list'; tasks: Todo[]; fromText?: boolean };

export type Change = { type: 'write'; todos: readonly Todo[] } | { type: 'merge'; rows: Partial<Todo>[] } | TaskPatch;

export interface Plan {
  todos: readonly Todo[];
  /** The finished plans whose tasks the agent still holds, and may reopen. */
  earlier?: Plan;
}

/** The plan after a change. One that would pass the limit of tasks changes nothing. */
export function applyChange(plan: Plan, change: Change): Plan {
  const next = changed(plan, change);
  return next.todos.length > MAX_TASKS ? plan : next;
}

function changed(plan: Plan, change: Change): Plan {
  switch (change.type) {
    case 'write':
      return change;
    case 'merge':
      return { todos: merge(plan.todos, change.rows) };
    case 'create':
      return create(plan, { ...change.task });
    case 'update':
      return update(plan, change.task);
    case 'remove':
      return { ...plan, todos: plan.todos.filter(({ id }) => id !== change.id) };
    case 'list':
      return list(plan, change.tasks, change.fromText);
  }
}

/** Rows are found by id. A new one is added at the end, if it has a text. */
function merge(before: readonly Todo[], rows: Partial<Todo>[]): Todo[] {
  // A row that has no id is known by its text.
  const sources = matchExactly(
    before,
    rows.map((row) => (row.id ? { id: row.id } : row)),
  );
  const todos = [...before];
  for (const [at, row] of rows.entries()) {
    const source = sources[at] ?? -1;
    const old = todos[source];
    if (old) todos[source] = { ...old, ...row };
    else if (row.content) todos.push({ status: 'pending', ...row, content: row.content });
  }
  return todos;
}

function create(plan: Plan, task: Todo): Plan {
  // The agent has started numbering again, as it does in a fork.
  if (task.id === '1') return { todos: [task] };
  // Rows without an id come from TodoWrite, and the Task tools know nothing of them.
  const others = plan.todos.filter(({ id }) => id && id !== task.id);
  if (!others.some(isOpen)) return { todos: [task], earlier: { ...plan, todos: others } };
  return { ...plan, todos: insert(others, task) };
}

function update(plan: Plan, fields: Partial<Todo>): Plan {
  const at = plan.todos.findIndex(({ id }) => id === fields.id);
  const shown = plan.todos[at];
  if (shown) return { ...plan, todos: plan.todos.with(at, { ...shown, ...fields }) };

  const known = tasksById(plan).get(fields.id);
  if (!known) return plan;
  const task = { ...known, ...fields };
  if (isOpen(task)) return { ...plan, todos: insert(plan.todos, task) };
  return { ...plan, earlier: { todos: [task], earlier: plan.earlier } };
}

/** The agent's own account of its tasks, in which the finished plans stay away. */
function list(plan: Plan, listed: Todo[], fromText?: boolean): Plan {
  const known = tasksById(plan);
  const shown = new Set(plan.todos.map(({ id }) => id));
  const first = Number(plan.todos[0]?.id);
  const isEarlier = (task: Todo): boolean =>
    !isOpen(task) && !shown.has(task.id) && (known.has(task.id) || Number(task.id) < first);

  const tasks = listed.map((task) => {
    // A listed task has no `activeForm` and no `description`.
    const old = known.get(task.id);
    const content = old && fromText && isLineOf(old, task.content) ? old.content : task.content;
    return { ...old, ...task, content };
  });
  const todos = tasks.filter((task) => !isEarlier(task));
  return { todos, earlier: { todos: tasks.filter(isEarlier) } };
}

const isLineOf = ({ content }: Todo, line: string): boolean =>
  line.startsWith(`${content} (`) || content.startsWith(`${line}\n`);

function insert(todos: readonly Todo[], task: Todo): Todo[] {
  const before = todos.findLastIndex(({ id }) => Number(id) < Number(task.id));
  return todos.toSpliced(before + 1, 0, task);
}

/** The latest state of every task, shown or not. */
function tasksById(plan: Plan): Map<string | undefined, Todo> {
  const tasks = new Map<string | undefined, Todo>();
  for (let each: Plan | undefined = plan; each; each = each.earlier) {
    for (const task of each.todos) if (!tasks.has(task.id)) tasks.set(task.id, task);
  }
  return tasks;
}
