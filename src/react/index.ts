'use client';
import { createComponent, type EventName } from '@lit/react';
import * as React from 'react';
import { TodoPanelElement, TodoStatusElement, type TodoToggleEvent } from '../element/index.ts';
import { renderPlainChip, renderPlainPanel, withServerHtml } from './server-html.ts';

export { useTodos } from './use-todos.ts';

type SourceProps = Partial<Pick<TodoPanelElement, 'store' | 'todos' | 'idle' | 'labels'>>;
type HtmlProps<Element> = Omit<React.HTMLAttributes<Element>, 'children' | 'dangerouslySetInnerHTML'>;

export interface TodoPanelProps
  extends SourceProps, Partial<Pick<TodoPanelElement, 'collapsed' | 'whenDone'>>, HtmlProps<TodoPanelElement> {
  /** The user collapsed or opened the panel. */
  onTodoToggle?: (event: TodoToggleEvent) => void;
}

export interface TodoStatusChipProps extends SourceProps, HtmlProps<TodoStatusElement> {}

/** `<todo-panel>` as a React component. */
export const TodoPanel = /* @__PURE__ */ withServerHtml<TodoPanelElement, TodoPanelProps>(
  /* @__PURE__ */ createComponent({
    react: React,
    tagName: 'todo-panel',
    elementClass: TodoPanelElement,
    events: { onTodoToggle: 'todo-toggle' as EventName<TodoToggleEvent> },
  }),
  renderPlainPanel,
);

/** `<todo-status>` as a React component. Its ref has `show()`. */
export const TodoStatusChip = /* @__PURE__ */ withServerHtml<TodoStatusElement, TodoStatusChipProps>(
  /* @__PURE__ */ createComponent({ react: React, tagName: 'todo-status', elementClass: TodoStatusElement }),
  renderPlainChip,
);

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'todo-panel': Omit<TodoPanelProps, 'onTodoToggle'> &
        React.ClassAttributes<TodoPanelElement> & {
          'when-done'?: TodoPanelElement['whenDone'];
          'ontodo-toggle'?: TodoPanelProps['onTodoToggle'];
        };
      'todo-status': TodoStatusChipProps & React.ClassAttributes<TodoStatusElement>;
    }
  }
}
