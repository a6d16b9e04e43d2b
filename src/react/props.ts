import type { HTMLAttributes, ReactNode } from 'react';
import type { TodoFeed } from '../core/feed.ts';
import type { Todo } from '../core/todo.ts';
import type { TodoDismissEvent, TodoToggleEvent } from '../element/events.ts';
import type { TodoLabels } from '../element/labels.ts';
import type { TodoPanelElement } from '../element/panel.ts';
import type { Look } from '../element/plan.ts';
import type { TodoStatusElement } from '../element/status.ts';

export type HtmlProps<Element> = Omit<HTMLAttributes<Element>, 'children' | 'dangerouslySetInnerHTML'>;

/** The props of both components. */
export interface TodoListProps<Task extends Todo = Todo> {
  /** A feed or store to follow. It takes the place of `todos` and `idle`. */
  store?: Pick<TodoFeed, 'getSnapshot' | 'subscribe'> | undefined;
  /** The list, when there is no `store`. */
  todos?: readonly Task[] | undefined;
  /** The run is over, so the active task is paused. Used with `todos`. */
  idle?: boolean | undefined;
  /** Replacements for the words that are shown or spoken. */
  labels?: Partial<TodoLabels> | undefined;
  /** Draws a row's text: any React node, or `undefined`, `null` or `false` for ours. Its state follows the row. */
  renderText?: ((todo: Task, look: Look, caption: string) => ReactNode) | undefined;
  /** Draws a row's marker, as `renderText` draws its text. A marker holds no controls. */
  renderMarker?: ((todo: Task, look: Look, caption: string) => ReactNode) | undefined;
}

export interface TodoPanelProps<Task extends Todo = Todo> extends TodoListProps<Task>, HtmlProps<TodoPanelElement> {
  /** Shows one line, with the active task and the count. If you pass it, update it in `onTodoToggle`. */
  collapsed?: boolean | undefined;
  /** Starts collapsed, and leaves the rest to the user. */
  defaultCollapsed?: boolean | undefined;
  /** What happens once every task is finished. A new plan undoes it. */
  whenDone?: 'keep' | 'collapse' | 'hide' | undefined;
  /** While the list is at rest or finished, a button hides the panel until a text or status changes. */
  dismissible?: boolean | undefined;
  /** This panel was collapsed or opened: by the user, or with `automatic` by `whenDone`. */
  onTodoToggle?: ((event: TodoToggleEvent) => void) | undefined;
  /** The user dismissed this panel. Move focus, since its button is gone. */
  onTodoDismiss?: ((event: TodoDismissEvent) => void) | undefined;
  /** Elements with a `slot` of `title`, `actions`, `detail` or `footer`. */
  children?: ReactNode;
}

export interface TodoStatusChipProps<Task extends Todo = Todo>
  extends TodoListProps<Task>, HtmlProps<TodoStatusElement> {}
