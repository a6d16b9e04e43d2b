import type { Todo, TodoStatus } from '../core/todo.ts';
import { captionOf, lookOf, partOf, type Look, type TodoLabels } from './labels.ts';
import { swapText } from './motion.ts';

let template: HTMLElement | undefined;

/** Rows are cloned and patched by hand, since a long list spends most of its time here. */
function createNode(): HTMLElement {
  if (!template) {
    const [item, marker, text] = ['div', 'span', 'div'].map((tag) => document.createElement(tag));
    template = Object.assign(item!, { role: 'listitem' });
    template.append(
      Object.assign(marker!, { part: 'marker', className: 'marker', role: 'img' }),
      Object.assign(text!, { part: 'text', className: 'text', dir: 'auto' }),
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

  paint(todo: Todo, idle: boolean, labels: TodoLabels, moving: boolean): void {
    this.content = todo.content;
    this.status = todo.status;
    this.id = todo.id;

    const { node } = this;
    const look = lookOf(todo, idle);
    const caption = captionOf(todo, look);
    if (look !== this.#look) {
      this.#look = look;
      node.setAttribute('part', `item ${partOf(look)}`);
      node.className = moving ? `item ${look} moving` : `item ${look}`;
    }
    if (labels[look] !== this.#label) node.firstElementChild!.ariaLabel = this.#label = labels[look];
    if (caption !== this.#caption) swapText(node.lastElementChild as HTMLElement, (this.#caption = caption), moving);
  }
}
