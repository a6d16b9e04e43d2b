import { TodoPanelElement, type TodoToggleEvent } from './panel.ts';
import { TodoStatusElement } from './status.ts';

export { defaultLabels, type TodoLabels } from './labels.ts';
export { TodoPanelElement, TodoToggleEvent } from './panel.ts';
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
  }
}
