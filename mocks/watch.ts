import type { Todo, TodoFeed } from 'todo-panel';

/** Gathers each list that a feed shows from now on. */
export function watchLists(feed: TodoFeed): (readonly Todo[])[] {
  const lists: (readonly Todo[])[] = [];
  let last = feed.getSnapshot().todos;
  feed.subscribe(({ todos }) => todos !== last && lists.push((last = todos)));
  return lists;
}
