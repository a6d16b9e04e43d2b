import type { Todo, TodoStatus } from 'todo-panel';

const STATUSES: Record<string, TodoStatus> = { x: 'completed', '>': 'in_progress', '-': 'cancelled', '!': 'blocked' };

/** A task's `content` and `activeForm`. */
export type Wording = [content: string, activeForm?: string];

/** A list from one mark a task: `x` completed, `>` in progress, `.` pending, `-` cancelled, `!` blocked. */
export const tasks = (marks: string, wordings: Wording[] = []): Todo[] =>
  marks.split('').map((mark, at) => {
    const [content, activeForm] = wordings[at] ?? [`Do step ${at + 1}`, `Doing step ${at + 1}`];
    return { content, ...(activeForm && { activeForm }), status: STATUSES[mark] ?? 'pending' };
  });

/** The marks of a list that is worked through in order. With `active` at `length`, it is finished. */
export const marksAt = (length: number, active: number): string =>
  `${'x'.repeat(active)}>`.padEnd(length, '.').slice(0, length);
