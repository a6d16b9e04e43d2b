import { useCallback, useSyncExternalStore } from 'react';
import type { Plan } from '../element/plan.ts';
import type { TodoListProps } from './props.ts';
import { usePlan } from './use-plan.ts';

const doNothing = (): void => {};
const subscribeToNothing = (): (() => void) => doNothing;

/** The plan of a component, from its store or its props. */
export function useSource({ store, todos, idle }: TodoListProps): Plan {
  const subscribe = useCallback((onChange: () => void) => store?.subscribe(onChange) ?? doNothing, [store]);
  const getSnapshot = () => store?.getSnapshot();
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getSnapshot);
  const given = { todos, idle: !!idle, source: todos ? 'todos' : undefined };
  return usePlan(snapshot ? { ...snapshot, source: store } : given);
}

/** True on the server, and in the browser until the server's HTML has been hydrated. */
export const useIsServerHtml = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
