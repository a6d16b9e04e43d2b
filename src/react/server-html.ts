// A server cannot draw a shadow root, so its HTML holds the tasks as plain children until the page has hydrated.
import { createElement, type ReactNode } from 'react';
import { progress } from '../core/todo.ts';
import { withDefaults } from '../element/labels.ts';
import { isFinished, type Plan } from '../element/plan.ts';
import { isDeclined } from '../element/slots.ts';
import type { TodoPanelProps } from './props.ts';

function countOf({ rows }: Plan): string {
  const { completed, total } = progress(rows);
  return `${completed}/${total}`;
}

/** The server's HTML shows nothing, the app's slots included, where the element would show nothing. */
export const showsNothing = ({ rows }: Plan, { whenDone }: TodoPanelProps): boolean =>
  !rows.length || (whenDone === 'hide' && isFinished(rows));

export function renderPlainPanel(plan: Plan, props: TodoPanelProps): ReactNode {
  const words = withDefaults(props.labels);
  const isCollapsed =
    (props.collapsed ?? props.defaultCollapsed) || (props.whenDone === 'collapse' && isFinished(plan.rows));
  const items = plan.rows.map(({ key, look, content, caption }, at) => {
    const own = props.renderText?.(plan.todos[at]!, look, caption);
    const label = `${words[look]}: `;
    return isDeclined(own) ? createElement('li', { key }, label + content) : createElement('li', { key }, label, own);
  });
  return createElement(
    'details',
    { open: !isCollapsed },
    createElement('summary', null, `${words.title} ${countOf(plan)}`),
    createElement('ul', null, items),
  );
}

export const renderPlainChip = (plan: Plan): ReactNode => (plan.rows.length ? `☑ ${countOf(plan)}` : undefined);
