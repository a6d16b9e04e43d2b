/** One prompt and all that answered it. Retrying or editing it adds a sibling. */
export interface Turn extends Fork {
  prompt: string;
  /** In the backend's own format, starting with the prompt. */
  messages: unknown[];
  /** The text of a reply that is still coming, or that never finished. */
  partial: string;
  finished?: boolean;
  error?: string;
}

/** A point where the conversation can go on in several ways. */
export interface Fork {
  branches: Turn[];
  chosen: number;
}

export const createFork = (): Fork => ({ branches: [], chosen: 0 });

/** The turns of the branch that is on screen, each with the fork that it hangs from. */
export function pathOf(fork: Fork): { fork: Fork; turn: Turn }[] {
  const turn = fork.branches[fork.chosen];
  return turn ? [{ fork, turn }, ...pathOf(turn)] : [];
}

export function addTurn(fork: Fork, prompt: string): Turn {
  const turn: Turn = { ...createFork(), prompt, partial: '', messages: [{ role: 'user', content: prompt }] };
  fork.chosen = fork.branches.push(turn) - 1;
  return turn;
}
