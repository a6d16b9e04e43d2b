export const MAX_TASKS = 1000;
// Lengths are in UTF-16 units, as `String.length` counts them.
export const MAX_TEXT = 10_000;
export const MAX_CALL = 2_000_000;
