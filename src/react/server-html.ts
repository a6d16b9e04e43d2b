// A server cannot draw a shadow root, so its HTML holds the tasks as plain children until the page has hydrated.
import {
  createElement,
  forwardRef,
  useSyncExternalStore,
  type ElementType,
  type ForwardRefExoticComponent,
  type PropsWithoutRef,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { isOpen, progress, type Todo } from '../core/todo.ts';
import { defaultLabels } from '../element/labels.ts';
import type { TodoPanelElement } from '../element/panel.ts';

type Props = Partial<Pick<TodoPanelElement, 'store' | 'todos' | 'labels' | 'collapsed' | 'whenDone'>>;

const subscribeToNothing = (): (() => void) => () => {};

export function withServerHtml<Element, OwnProps extends Props>(
  Wrapper: ElementType,
  renderPlain: (todos: readonly Todo[], props: Props) => ReactNode,
): ForwardRefExoticComponent<PropsWithoutRef<OwnProps> & RefAttributes<Element>> {
  return forwardRef<Element, OwnProps>(function TodoComponent(props: Props, ref) {
    const isServerHtml = useSyncExternalStore(
      subscribeToNothing,
      () => false,
      () => true,
    );
    const todos = isServerHtml && (props.store?.getSnapshot().todos ?? props.todos);
    return createElement(Wrapper, { ...props, ref }, todos && todos.length ? renderPlain(todos, props) : undefined);
  });
}

function countOf(todos: readonly Todo[]): string {
  const { completed, total } = progress(todos);
  return `${completed}/${total}`;
}

export function renderPlainPanel(todos: readonly Todo[], { labels, collapsed, whenDone }: Props): ReactNode {
  const action = todos.some(isOpen) ? undefined : whenDone;
  return createElement(
    'details',
    { open: !collapsed && action !== 'collapse', hidden: action === 'hide' },
    createElement('summary', null, `${labels?.title ?? defaultLabels.title} ${countOf(todos)}`),
    createElement(
      'ul',
      null,
      todos.map(({ status, content }, key) =>
        createElement('li', { key }, `${labels?.[status] ?? defaultLabels[status]}: ${content}`),
      ),
    ),
  );
}

export const renderPlainChip = (todos: readonly Todo[]): ReactNode => `☑ ${countOf(todos)}`;
