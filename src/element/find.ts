/** A node that our own templates always have. */
export const find = (root: ParentNode, selector: string): HTMLElement => root.querySelector(selector)!;
