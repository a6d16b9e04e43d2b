import { createElement, useMemo, type ReactNode } from 'react';
import type { Plan } from '../element/plan.ts';
import { isDeclined, slotName, type Handover } from '../element/slots.ts';
import type { TodoListProps } from './props.ts';

interface Options extends Pick<TodoListProps, 'renderText' | 'renderMarker'> {
  /** Puts our plain captions in the page's DOM too, where Testing Library can read them. */
  slotsCaptions: boolean;
}

/** The children that fill the rows' slots, and the handover that tells the element of them in the same commit. */
export function useSlots(plan: Plan, options: Options): { pieces: ReactNode[]; handover: Handover } {
  const { renderText, renderMarker, slotsCaptions } = options;
  return useMemo(() => {
    const pieces: ReactNode[] = [];
    const ownSlots = new Set<string>();

    function fill(slot: string, own: ReactNode, ours?: string): void {
      if (!isDeclined(own)) ownSlots.add(slot);
      const content = isDeclined(own) ? ours : own;
      if (content !== undefined) pieces.push(createElement('span', { key: slot, slot, dir: 'auto' }, content));
    }

    for (const [at, row] of plan.rows.entries()) {
      const todo = plan.todos[at]!;
      if (renderMarker) fill(slotName('marker', row), renderMarker(todo, row.look, row.caption));
      fill(slotName('text', row), renderText?.(todo, row.look, row.caption), slotsCaptions ? row.caption : undefined);
    }
    return { pieces, handover: { plan, ownSlots, slotsCaptions } };
  }, [plan, renderText, renderMarker, slotsCaptions]);
}
