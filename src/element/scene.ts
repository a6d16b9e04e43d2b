import { find } from './find.ts';
import type { Row } from './plan.ts';
import type { Span } from './scroll-rules.ts';

export interface Place extends Span {
  row: Row;
  node: HTMLElement;
}

/** The list as it is laid out at one moment. */
export interface Scene {
  rows: readonly Row[];
  /** By the row's key. */
  places: ReadonlyMap<string, Place>;
  /** It has no height while the list is not drawn. */
  view: Span;
  /** The box of the `detail` slot, if it holds something. Each row that it comes to gets a new one. */
  detail?: HTMLElement | undefined;
}

export const NO_SCENE: Scene = { rows: [], places: new Map(), view: { top: 0, height: 0 } };

/** Measures by offsets, which leave out transforms: our own glides, and a page's `scale`. */
export function measureScene(list: HTMLElement, rows: readonly Row[]): Scene {
  const nodes = find(list, '.rows').children;
  const places = new Map<string, Place>();
  for (const [at, row] of rows.entries()) {
    const node = nodes[at] as HTMLElement;
    places.set(row.key, { row, node, top: node.offsetTop, height: node.offsetHeight });
  }
  const detail = list.querySelector<HTMLElement>('.detail');
  return { rows, places, view: measureView(list), detail: detail?.offsetHeight ? detail : undefined };
}

export function measureView(list: HTMLElement): Span {
  return { top: list.scrollTop - find(list, '.rows').offsetTop, height: list.clientHeight };
}
