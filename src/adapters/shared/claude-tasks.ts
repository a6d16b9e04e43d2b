// Claude's Task tools patch one task at a time. Here each call becomes a whole list.
import { readStatus } from '../../core/dialects.ts';
import { isFields, type Fields } from '../../core/json.ts';
import { readTodos } from '../../core/read.ts';
import type { Todo } from '../../core/todo.ts';
import { textOf, type Call, type Result } from './history.ts';

export type Tasks = Map<string, Todo>;

export const isTaskTool = (name: string): boolean => /^Task(Create|Update|List)$/.test(name);

/** Rows without an id come from TodoWrite, and the Task tools know nothing of them. */
export const toTasks = (todos: readonly Todo[]): Tasks =>
  new Map(todos.flatMap((todo) => (todo.id ? [[todo.id, todo]] : [])));

/** In the order of creation, which TaskList does not keep. */
export const toList = (tasks: Tasks): Todo[] => [...tasks.values()].sort((a, b) => Number(a.id) - Number(b.id));

/** Applies a call that has a good result. Returns whether it could be read and named a known task. */
export function applyTaskCall(tasks: Tasks, call: Call, result: Result): boolean {
  const input = fieldsOf(call.input);
  const data = fieldsOf(result.data);
  const text = textOf(result.output);
  if (call.name === 'TaskCreate') {
    const id = fieldsOf(data.task).id ?? /^Task #(\S+) created/.exec(text)?.[1];
    return patch(tasks, idOf(id), input);
  }
  if (call.name === 'TaskUpdate') {
    const id = idOf(data.taskId ?? input.taskId ?? input.task_id ?? input.id);
    if (data.success === false || text.startsWith('Task not found')) return false;
    return input.status === 'deleted' ? tasks.delete(id) : patch(tasks, id, input);
  }
  const listed = readTodos(data.tasks ?? listedInText(text, tasks));
  if (!listed) return false;
  const known = new Map(tasks);
  tasks.clear();
  // TaskList leaves out `activeForm`.
  for (const { id = '', content, status } of listed)
    patch(tasks, id, { activeForm: known.get(id)?.activeForm, subject: content, status });
  return true;
}

function patch(tasks: Tasks, id: string, input: Fields): boolean {
  const old = tasks.get(id);
  const content = filled(input.subject) ?? old?.content;
  if (!id || !content) return false;
  const status = readStatus(input.status) ?? old?.status ?? 'pending';
  tasks.set(id, { id, content, status, activeForm: filled(input.activeForm ?? input.active_form) ?? old?.activeForm });
  return true;
}

/** Lines read `#2 [pending] Subject (owner) [blocked by #1]`. Only a subject that we know can be told from its owner. */
function listedInText(text: string, tasks: Tasks): Fields[] | undefined {
  const rows = [...text.matchAll(/^#(\S+) \[(\w+)\] (.+)/gm)].map(([, id = '', status, rest = '']) => {
    const line = rest.replace(/ \[blocked by [#\d, ]*\]$/, '');
    const known = tasks.get(id)?.content;
    return { id, status, content: known && line.startsWith(`${known} (`) ? known : line };
  });
  return rows.length || text.startsWith('No tasks found') ? rows : undefined;
}

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
const filled = (value: unknown): string | undefined => (typeof value === 'string' && value.trim() ? value : undefined);
const idOf = (value: unknown): string => (typeof value === 'number' ? `${value}` : (filled(value) ?? ''));
