import { createComponent } from '@lit/react';
import * as React from 'react';
import type { Todo } from '../core/todo.ts';
import { TodoPanelElement } from '../element/index.ts';
import type { TodoPanelProps } from './props.ts';
import { renderPlainPanel, showsNothing } from './server-html.ts';
import { useSlots } from './use-slots.ts';
import { useIsServerHtml, useSource } from './use-source.ts';

const Wrapper: React.ElementType = createComponent({
  react: React,
  tagName: 'todo-panel',
  elementClass: TodoPanelElement,
  events: { onTodoToggle: 'todo-toggle', onTodoDismiss: 'todo-dismiss' },
});

/** Events bubble, and a panel in the `detail` slot has its own handlers. */
function forOwnEvents<Heard extends Event>(handler: ((event: Heard) => void) | undefined): typeof handler {
  if (!handler) return undefined;
  return (event) => {
    if (event.target === event.currentTarget) handler(event);
  };
}

/** `<todo-panel>` as a React component. Its children fill the slots. */
export const TodoPanel = React.forwardRef<TodoPanelElement, TodoPanelProps>(function TodoPanel(props, ref) {
  const { renderText, renderMarker, collapsed, defaultCollapsed, onTodoToggle, onTodoDismiss, children, ...rest } =
    props;
  const plan = useSource(props);
  const isServerHtml = useIsServerHtml();
  const { pieces, handover } = useSlots(plan, { renderText, renderMarker, slotsCaptions: true });
  const wrapperProps = {
    ...rest,
    // @lit/react sets each prop on each render, even an undefined one, which would undo the user's click.
    ...(collapsed === undefined ? { defaultCollapsed } : { collapsed }),
    onTodoToggle: forOwnEvents(onTodoToggle),
    onTodoDismiss: forOwnEvents(onTodoDismiss),
    ref,
  };
  if (!isServerHtml) return React.createElement(Wrapper, { ...wrapperProps, handover }, pieces, children);
  if (showsNothing(plan, props)) return React.createElement(Wrapper, wrapperProps);
  return React.createElement(Wrapper, wrapperProps, renderPlainPanel(plan, props), children);
}) as <Task extends Todo = Todo>(
  props: TodoPanelProps<Task> & React.RefAttributes<TodoPanelElement>,
) => React.ReactElement;
