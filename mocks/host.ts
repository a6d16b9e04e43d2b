import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Todo } from '../src/core/todo.ts';
import { defaultLabels } from '../src/element/labels.ts';
import { Source } from '../src/element/source.ts';
import type { TodoPanelElement } from '../src/element/panel.ts';

/** Stands in for an element, so that a controller can be tested with no DOM. Updates happen only when asked for. */
export class MockHost implements ReactiveControllerHost {
  store: TodoPanelElement['store'];
  todos: readonly Todo[] | undefined;
  idle: boolean | undefined;
  handover = undefined;
  words = defaultLabels;
  updateRequests = 0;
  readonly updateComplete = Promise.resolve(true);
  readonly #controllers = new Set<ReactiveController>();
  readonly shown: Source = new Source(this);

  addController(controller: ReactiveController): void {
    this.#controllers.add(controller);
  }

  removeController(controller: ReactiveController): void {
    this.#controllers.delete(controller);
  }

  requestUpdate(): void {
    this.updateRequests++;
  }

  connect(): void {
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnect(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  /** Sets properties, and runs an update. */
  update(properties: object = {}): void {
    Object.assign(this, properties);
    for (const controller of this.#controllers) controller.hostUpdate?.();
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }
}
