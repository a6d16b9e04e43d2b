import { createComponent } from '@lit/react';
import * as React from 'react';
import type { Todo } from '../core/todo.ts';
import { TodoStatusElement } from '../element/index.ts';
import type { TodoStatusChipProps } from './props.ts';
import { renderPlainChip } from './server-html.ts';
import { useSlots } from './use-slots.ts';
import { useIsServerHtml, useSource } from './use-source.ts';

const Wrapper: React.ElementType = createComponent({
  react: React,
  tagName: 'todo-status',
  elementClass: TodoStatusElement,
});

/** `<todo-status>` as a React component. Its ref has `show()` and `close()`. */
export const TodoStatusChip = React.forwardRef<TodoStatusElement, TodoStatusChipProps>(
  function TodoStatusChip(props, ref) {
    const { renderText, renderMarker, ...rest } = props;
    const plan = useSource(props);
    const isServerHtml = useIsServerHtml();
    // Rows exist only while the overlay is open.
    const [isOpen, onOpenChange] = React.useState(false);
    const { pieces, handover } = useSlots(plan, { ...(isOpen && { renderText, renderMarker }), slotsCaptions: false });
    const wrapperProps = { ...rest, ...((renderText ?? renderMarker) && { onOpenChange }), handover, ref };
    return React.createElement(Wrapper, wrapperProps, isServerHtml ? renderPlainChip(plan) : pieces);
  },
) as <Task extends Todo = Todo>(
  props: TodoStatusChipProps<Task> & React.RefAttributes<TodoStatusElement>,
) => React.ReactElement;
