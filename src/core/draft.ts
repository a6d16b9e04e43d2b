import { matchExactly } from './match.ts';
import { isActive, type Todo } from './todo.ts';

/**
 * Lays the rows of an unfinished call over a list: they are added or updated in place, and none is removed or moved.
 * Similar wording does not count as a match here, since the row that it resembles may be still to come.
 */
export function withDraft(todos: readonly Todo[], draft: readonly Todo[]): readonly Todo[] {
  const demote = draft.some(isActive);
  // One slot for each old row, which also takes the new rows that follow it.
  const slots = todos.map((todo): Todo[] => [demote && isActive(todo) ? { ...todo, status: 'pending' } : todo]);
  const top: Todo[] = [];
  let slot = top;
  matchExactly(todos, draft).forEach((source, i) => {
    if (source < 0) slot.push(draft[i]!);
    else slot = slots[source] = [draft[i]!];
  });
  return top.concat(...slots);
}
