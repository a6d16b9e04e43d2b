/** `todo-toggle`: the panel was collapsed or opened. */
export class TodoToggleEvent extends Event {
  /** The new state. */
  readonly collapsed: boolean;
  /** `when-done` did it, not the user, so it is no choice to be saved. */
  readonly automatic: boolean;

  constructor(collapsed: boolean, automatic = false) {
    super('todo-toggle', { bubbles: true, composed: true });
    this.collapsed = collapsed;
    this.automatic = automatic;
  }
}

/** `todo-dismiss`: the user dismissed the panel. The button that had focus is gone, so move focus. */
export class TodoDismissEvent extends Event {
  constructor() {
    super('todo-dismiss', { bubbles: true, composed: true });
  }
}
