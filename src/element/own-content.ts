import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Todo } from '../core/todo.ts';
import type { Look, Plan, Row } from './plan.ts';
import { isDeclined, slotName, type Piece } from './slots.ts';

/**
 * Draws a piece of a row, given the task, its look and the caption that we would show.
 * A string stays text, and `undefined`, `null` or `false` leaves the piece to us.
 */
export type TodoRenderer = {
  // Declared as a method, so that an app may give its own type of task.
  render(todo: Todo, look: Look, caption: string): Node | string | undefined | null | false;
}['render'];

interface Host extends ReactiveControllerHost, HTMLElement {
  renderText: TodoRenderer | undefined;
  renderMarker: TodoRenderer | undefined;
}

interface Entry {
  /** What the render function was last called with. Equal inputs keep their node, with its focus and state. */
  inputs: unknown[];
  /** The child of the host that holds what it returned. */
  holder: HTMLElement | undefined;
}

/** Calls the host's render functions, and keeps what they return among the host's children. */
export class OwnContent implements ReactiveController {
  /** The names of the slots that are filled. */
  slots = new Set<string>();

  readonly #host: Host;
  readonly #getPlan: () => Plan;
  #entries = new Map<string, Entry>();

  constructor(host: Host, getPlan: () => Plan) {
    this.#host = host;
    this.#getPlan = getPlan;
    host.addController(this);
  }

  hostUpdate(): void {
    const previous = this.#entries;
    this.#entries = new Map();
    this.slots = new Set();
    this.#fill('text', this.#host.renderText, previous);
    this.#fill('marker', this.#host.renderMarker, previous);
    for (const [name, { holder }] of previous) if (!this.slots.has(name)) holder?.remove();
  }

  #fill(piece: Piece, render: TodoRenderer | undefined, previous: Map<string, Entry>): void {
    if (!render) return;
    const { rows, todos } = this.#getPlan();
    for (const [at, row] of rows.entries()) {
      const name = slotName(piece, row);
      const todo = todos[at]!;
      const inputs = [render, row.look, ...Object.entries(todo).flat()];
      const old = previous.get(name);
      const isCurrent = old && areEqual(old.inputs, inputs);
      const holder = isCurrent ? old.holder : hold(callSafely(render, todo, row), name, old?.holder);
      this.#entries.set(name, { inputs, holder });
      if (!holder) continue;
      this.slots.add(name);
      if (holder.parentNode !== this.#host) this.#host.append(holder);
    }
  }
}

const areEqual = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

/** A render function that throws is reported, and the row is drawn our way. */
function callSafely(render: TodoRenderer, todo: Todo, { look, caption }: Row): ReturnType<TodoRenderer> {
  try {
    return render(todo, look, caption);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function hold(content: ReturnType<TodoRenderer>, slot: string, old: HTMLElement | undefined): HTMLElement | undefined {
  if (isDeclined(content)) return undefined;
  const holder = old ?? document.createElement('span');
  holder.setAttribute('slot', slot);
  holder.setAttribute('dir', 'auto');
  if (holder.firstChild !== content) holder.replaceChildren(content);
  return holder;
}
