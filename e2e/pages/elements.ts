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
// Firefox does not advance an animation while its group of rows is skipped.
const isDrawn = ({ effect }) => effect.target.checkVisibility({ contentVisibilityAuto: true });
const motions = () =>
  panel.shadowRoot.getAnimations().filter((each) => !isSpinner(each) && each.playState !== 'finished' && isDrawn(each));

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

function isInView(row) {
  const [box, view] = [row, partOf('list')].map((node) => node.getBoundingClientRect());
  return box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}

const show = (list) => write(list).then(rest);
const top = (node) => node.getBoundingClientRect().top;
Object.assign(window, {
  createTodoStore,
  tasks,
  marksAt,
  store,
  panel,
  chip,
  nextFrame,
  partOf,
  rows,
  spinners,
  motions,
});
Object.assign(window, { write, rest, show, freeze, isInView, topOf: top });
