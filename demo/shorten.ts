/** The text, cut to `length` characters as a reader counts them, so that an emoji stays whole. */
export function shorten(text: string, length: number): string {
  const characters: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (characters.length === length) return `${characters.join('').trimEnd()}…`;
    characters.push(segment);
  }
  return text;
}
