import { useSyncExternalStore } from 'react';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoSnapshot } from '../core/todo.ts';

/** The snapshot of a feed or store. The component renders again when it changes. */
export const useTodos = ({ subscribe, getSnapshot }: Pick<TodoFeed, 'getSnapshot' | 'subscribe'>): TodoSnapshot =>
  useSyncExternalStore(subscribe, getSnapshot, getSnapshot);
