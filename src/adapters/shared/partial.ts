// Reading the finished rows of arguments that are still being written.
import { isFields, parseJson } from '../../core/json.ts';

/** From JSON text: closing the list after the last `}` parses only if that brace ends a row. */
export const finishedRowsOfText = (text: string): unknown => parseJson(`${text.slice(0, text.lastIndexOf('}') + 1)}]}`);

/** From an object that an SDK has parsed as far as it could: the last row may be unfinished. */
export const finishedRowsOfObject = (input: unknown): unknown =>
  isFields(input) &&
  Object.fromEntries(
    Object.entries(input).map(([key, value]) => [key, Array.isArray(value) ? value.slice(0, -1) : null]),
  );
