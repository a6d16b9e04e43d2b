import 'todo-panel/element';
import { register } from '../page.ts';

register((box) => ({
  show(todos) {
    (box.querySelector('todo-panel') ?? box.appendChild(document.createElement('todo-panel'))).todos = todos;
  },
  remove: () => box.replaceChildren(),
}));
