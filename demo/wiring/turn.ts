// What the two loops beside this file have in common.

/** A real model costs money, and a small one can repeat a refused call for ever. */
export const MAX_STEPS = 40;
export const TOO_MANY_STEPS = `The model had not finished after ${MAX_STEPS} steps.`;

export interface TurnOptions {
  signal: AbortSignal;
  onText: (delta: string) => void;
}
