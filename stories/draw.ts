// Draws a story from the code that it shows, so that the two cannot differ.
import type { Decorator } from '@storybook/web-components-vite';
import type { Args } from './controls.ts';

const ELEMENTS = 'todo-panel, todo-status';

/** Unlike `innerHTML`, this keeps scripts able to run. */
const parse = (code: string): DocumentFragment => document.createRange().createContextualFragment(code);

/** The stories of a docs page share one document, so each one's queries and CSS are kept to its own box. */
function paste(code: string, id: string): HTMLElement {
  const box = document.createElement('div');
  box.className = id;
  box.append(parse(code.replaceAll("document.querySelector('", `$&.${id} `)));
  for (const style of box.querySelectorAll('style')) style.textContent = `.${id} { ${style.textContent} }`;
  return box;
}

/** Makes in the box the changes of attribute that lead from one code to the next. */
function patch(box: HTMLElement, oldCode: string, newCode: string): HTMLElement {
  const before = parse(oldCode).querySelectorAll(ELEMENTS);
  const after = parse(newCode).querySelectorAll(ELEMENTS);
  for (const [at, element] of box.querySelectorAll(ELEMENTS).entries()) {
    for (const name of [...before[at]!.getAttributeNames(), ...after[at]!.getAttributeNames()]) {
      const value = after[at]!.getAttribute(name);
      if (value === null) element.removeAttribute(name);
      else if (value !== before[at]!.getAttribute(name)) element.setAttribute(name, value);
    }
  }
  return box;
}

/** By the story's signal, which lasts until the story is left or reloaded. */
const drawings = new WeakMap<AbortSignal, { box: HTMLElement; code: string; labels: string }>();

/** A control changes the elements in place, so they animate and keep their state. */
export const drawHtml: Decorator<Args> = (story, { id, args, abortSignal }) => {
  const code = story() as string;
  const labels = JSON.stringify(args.labels);
  const last = drawings.get(abortSignal);
  // Labels are set by a script, which has to run again.
  const box = last && last.labels === labels ? patch(last.box, last.code, code) : paste(code, id);
  drawings.set(abortSignal, { box, code, labels });
  return box;
};
