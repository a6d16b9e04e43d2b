// Rows sit in small groups, so that the browser can skip a whole group that is scrolled away (`content-visibility`).
// All rows stay in the DOM, and an update costs about the same at any length.

export const GROUP_SIZE = 12;
const ROW_HEIGHT_EM = 2;

/** Puts a row after `previous`, or first, and past any rows that are leaving that spot. */
export function placeRow(list: HTMLElement, node: HTMLElement, previous: HTMLElement | undefined): void {
  removeRow(node);
  let group = previous?.parentElement ?? list.firstElementChild ?? list.appendChild(createGroup());
  let next = previous ? previous.nextElementSibling : group.firstElementChild;
  while (next?.hasAttribute('inert')) next = next.nextElementSibling;

  // Splitting moves rows, so a group that is entered in the middle gets more room first.
  if (group.childElementCount >= (next ? 2 * GROUP_SIZE : GROUP_SIZE)) {
    const rest = createGroup();
    group.after(rest);
    if (next) rest.append(...[...group.children].slice([...group.children].indexOf(next)));
    else group = rest;
    next = null;
  }
  group.insertBefore(node, next);
}

export function removeRow(node: HTMLElement): void {
  const group = node.parentElement;
  if (!group) return;
  node.remove();
  if (!group.firstChild) group.remove();
}

/** Tells the browser how tall each group is likely to be while it is skipped. */
export function estimateGroups(list: HTMLElement): void {
  for (const group of list.children as HTMLCollectionOf<HTMLElement>) {
    const estimate = `auto ${group.childElementCount * ROW_HEIGHT_EM}em`;
    if (group.style.containIntrinsicHeight !== estimate) group.style.containIntrinsicHeight = estimate;
  }
}

const createGroup = (): HTMLElement =>
  Object.assign(document.createElement('div'), { className: 'group', role: 'none' });
