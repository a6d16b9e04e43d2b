import type { TodoDismissEvent, TodoToggleEvent } from './events.ts';
import { TodoPanelElement } from './panel.ts';
import { TodoStatusElement } from './status.ts';

export { TodoDismissEvent, TodoToggleEvent } from './events.ts';
export { defaultLabels, type TodoLabels } from './labels.ts';
export type { TodoRenderer } from './own-content.ts';
export { TodoPanelElement } from './panel.ts';
export type { Look as TodoLook } from './plan.ts';
export { TodoStatusElement } from './status.ts';

if (!customElements.get('todo-panel')) customElements.define('todo-panel', TodoPanelElement);
if (!customElements.get('todo-status')) customElements.define('todo-status', TodoStatusElement);

declare global {
  interface HTMLElementTagNameMap {
    'todo-panel': TodoPanelElement;
    'todo-status': TodoStatusElement;
  }
  interface GlobalEventHandlersEventMap {
    'todo-toggle': TodoToggleEvent;
    'todo-dismiss': TodoDismissEvent;
  }
}
