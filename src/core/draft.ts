import { matchExactly } from './match.ts';
import { isActive, isOpen, type Todo } from './todo.ts';

/** What to show of a list while a call with these finished rows is unconfirmed. Two plans are never mixed. */
export function withDraft(todos: readonly Todo[], draft: readonly Todo[]): readonly Todo[] {
  const [first] = draft;
  if (!first) return todos;
  // Ids say nothing here, since every plan numbers its tasks from the start.
  const isSamePlan = todos.some(({ content }) => content === first.content);
  if (isSamePlan) return layOver(todos, draft);
  return todos.some(isOpen) ? todos : draft;
}

/**
 * Rows are added or updated in place, and none is removed or moved. Similar wording does not count as a match here,
 * since the row that it resembles may be still to come.
 */
function layOver(todos: readonly Todo[], draft: readonly Todo[]): readonly Todo[] {
  const demote = draft.some(isActive);
  // One slot for each old row, which also takes the new rows that follow it.
  const slots = todos.map((todo): Todo[] => [demote && isActive(todo) ? { ...todo, status: 'pending' } : todo]);
  const sources = matchExactly(todos, draft);
  const top: Todo[] = [];
  let slot = top;
  for (const [at, row] of draft.entries()) {
    const source = sources[at] ?? -1;
    if (source >= 0) {
      slot = [];
      slots[source] = slot;
    }
    slot.push(row);
  }
  return top.concat(...slots);
}
