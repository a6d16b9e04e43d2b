'use client';
import type { ClassAttributes } from 'react';
import type { TodoPanelElement, TodoStatusElement } from '../element/index.ts';
import type { HtmlProps, TodoPanelProps } from './props.ts';

export type { Look as TodoLook } from '../element/plan.ts';
export { TodoPanel } from './panel.ts';
export type { TodoListProps, TodoPanelProps, TodoStatusChipProps } from './props.ts';
export { TodoStatusChip } from './status-chip.ts';
export { useTodoRows, type TodoRow } from './use-todo-rows.ts';
export { useTodos } from './use-todos.ts';

type TagProps<Element extends TodoPanelElement | TodoStatusElement> = HtmlProps<Element> &
  ClassAttributes<Element> &
  Partial<Pick<Element, 'store' | 'todos' | 'idle' | 'labels' | 'renderText' | 'renderMarker'>>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'todo-panel': TagProps<TodoPanelElement> &
        Pick<TodoPanelProps, 'collapsed' | 'whenDone' | 'dismissible' | 'children'> & {
          'when-done'?: TodoPanelProps['whenDone'];
          'ontodo-toggle'?: TodoPanelProps['onTodoToggle'];
          'ontodo-dismiss'?: TodoPanelProps['onTodoDismiss'];
        };
      'todo-status': TagProps<TodoStatusElement>;
    }
  }
}
