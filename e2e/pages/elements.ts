// Both elements on one store, and the helpers that the tests call inside the page.
import { createTodoStore } from 'todo-panel';
import 'todo-panel/element';
import { marksAt, tasks } from '../../mocks/plans.ts';

const store = createTodoStore();
const panel = Object.assign(document.querySelector('todo-panel'), { store });
const chip = Object.assign(document.querySelector('todo-status'), { store });

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const partOf = (name) => panel.shadowRoot.querySelector(`[part~=${name}]`);
const rows = () => [...panel.shadowRoot.querySelectorAll('[part~=item]:not([inert])')];
const isSpinner = ({ animationName }) => animationName === 'spin';
const spinners = () => panel.shadowRoot.getAnimations().filter(isSpinner);
const motions = () =>
  panel.shadowRoot.getAnimations().filter((each) => !isSpinner(each) && each.playState !== 'finished');

/** Writes a list, or its marks, and returns before the next frame. */
async function write(list) {
  store.tool.execute(typeof list === 'string' ? tasks(list) : list);
  await panel.updateComplete;
}

async function rest() {
  await panel.updateComplete;
  do await nextFrame();
  while (motions().length);
  await nextFrame();
}

/** Holds every motion at one moment. */
function freeze(time) {
  for (const motion of motions()) {
    motion.pause();
    motion.currentTime = time;
  }
}

/** What `look` sees at each 10 ms of the motions that have just begun. */
function film(look) {
  return Array.from({ length: 50 }, (_, frame) => (freeze(frame * 10), look()));
}

function isInView(row) {
  const [box, view] = [row, partOf('list')].map((node) => node.getBoundingClientRect());
  return box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}

const show = (list) => write(list).then(rest);
const topOf = (node) => node.getBoundingClientRect().top;
const opacityOf = (node) => Number(getComputedStyle(node).opacity);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

Object.assign(window, { createTodoStore, tasks, marksAt, store, panel, chip });
Object.assign(window, { write, rest, show, nextFrame, freeze, film, create });
Object.assign(window, { partOf, rows, spinners, motions, isInView, topOf, opacityOf });
