export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isFilledArray = (value: unknown): boolean => Array.isArray(value) && value.length > 0;

/** The value, if it is a string with something in it. */
export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() ? value : undefined;

/** The value as an id, which models send as text or as a number. */
export const asId = (value: unknown): string | undefined => (typeof value === 'number' ? `${value}` : asText(value));

/** The parsed text, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
