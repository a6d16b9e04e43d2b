import { isActive, progress, type Todo, type TodoStatus } from './todo.ts';

const MARKS: Record<TodoStatus, string> = {
  completed: '✓',
  in_progress: '→',
  pending: ' ',
  cancelled: '-',
  blocked: '!',
};

/** The list as plain text, for a log, a terminal or a prompt. */
export function formatTodos(todos: readonly Todo[]): string {
  const { completed, total } = progress(todos);
  // Only a finished list may say 100%.
  const percent = total && Math.min(Math.round((100 * completed) / total), completed < total ? 99 : 100);
  // A line break in a task must not pass for another task.
  const lines = todos.map(
    ({ status, content }) => `[${MARKS[status]}] ${content.replace(/[\n-\r\u0085\u2028\u2029]+/g, ' ')}`,
  );
  return [`Progress: ${completed}/${total} tasks completed (${percent}%)`, ...lines].join('\n');
}

// Rewording these changes the prefix of every stored conversation that had one, which misses prompt caches.
const STALLED =
  '<system-reminder>The task list has pending tasks and none in progress. If you are going on with the work, mark ' +
  'the next task in_progress first. If the user asked only for a plan, or you are waiting for them, leave it as it ' +
  'is.</system-reminder>';
export const OUTDATED =
  '<system-reminder>The task list is unfinished and has not been updated for a while. If it no longer matches your ' +
  'work, send it again as it stands now. If it still matches, nothing is needed.</system-reminder>';
export const LEFT_ACTIVE =
  '<system-reminder>The last turn ended with a task still in_progress. If it is done or no longer applies, send the ' +
  'list again as it stands now. If you are going on with it, or it is only set aside, nothing is ' +
  'needed.</system-reminder>';

/** A nudge for the model when tasks are pending and none is in progress. */
export const reminder = (todos: readonly Todo[]): string | undefined =>
  todos.some(({ status }) => status === 'pending') && !todos.some(isActive) ? STALLED : undefined;
