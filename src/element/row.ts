import type { Todo, TodoStatus } from '../core/todo.ts';
import { captionOf, lookOf, partOf, type Look, type TodoLabels } from './labels.ts';
import { MOVE, swapText } from './motion.ts';

/** The check as a dot, then with its short arm. The style sheet holds the whole of it. */
const DRAW_CHECK = [
  { clipPath: 'polygon(23% 54%,31% 46%,31% 46%,31% 46%,23% 54%,23% 54%)', offset: 0 },
  { clipPath: 'polygon(23% 54%,31% 46%,43% 58%,43% 58%,51% 66%,43% 74%)', offset: 0.35, easing: 'ease-out' },
];

let template: HTMLElement | undefined;

/** Rows are cloned and patched by hand, since a long list spends most of its time here. */
function createNode(): HTMLElement {
  if (!template) {
    const [item, marker, text] = ['div', 'span', 'div'].map((tag) => document.createElement(tag));
    template = Object.assign(item!, { role: 'listitem' });
    template.append(
      Object.assign(marker!, { part: 'marker', role: 'img' }),
      Object.assign(text!, { part: 'text', dir: 'auto' }),
    );
  }
  return template.cloneNode(true) as HTMLElement;
}

/** One task on screen. It keeps its own copy of the task, so that an app may change its objects in place. */
export class Row implements Todo {
  readonly node = createNode();
  content = '';
  status: TodoStatus = 'pending';
  id: string | undefined;
  #look: Look | undefined;
  #label = '';
  #caption = '';

  /** Whether `paint` would change anything on screen. */
  differs(todo: Todo, idle: boolean, labels: TodoLabels): boolean {
    const look = lookOf(todo, idle);
    return look !== this.#look || labels[look] !== this.#label || captionOf(todo, look) !== this.#caption;
  }

  paint(todo: Todo, idle: boolean, labels: TodoLabels, moving: boolean): void {
    this.content = todo.content;
    this.status = todo.status;
    this.id = todo.id;
    if (!this.differs(todo, idle, labels)) return;

    const { node } = this;
    const marker = node.firstElementChild!;
    const look = lookOf(todo, idle);
    if (look !== this.#look) {
      node.setAttribute('part', `item ${partOf(look)}`);
      if (this.#look) node.classList.toggle('moving', moving);
      if (moving && look === 'completed') {
        marker.animate(DRAW_CHECK, { duration: MOVE.duration, delay: 80, fill: 'backwards', pseudoElement: '::after' });
      }
    }
    this.#look = look;
    marker.setAttribute('aria-label', (this.#label = labels[look]));
    swapText(node.lastElementChild as HTMLElement, (this.#caption = captionOf(todo, look)), moving);
  }
}
