// Writes the values of the controls into a story's HTML.
import type { Args } from './controls.ts';

const quote = (value: string): string => `'${value.replaceAll('&', '&amp;').replaceAll("'", '&#39;')}'`;

function attributesOf(tag: string, args: Args): string[] {
  const style = Object.entries(args)
    .filter(([name, value]) => name.startsWith('--') && (value || value === 0))
    .map(([name, value]) => `${name}: ${typeof value === 'number' ? `${value}px` : (value as string)}`);
  const isPanel = tag === 'todo-panel';
  // One task a line.
  const todos = JSON.stringify(args.todos)
    ?.replace(/(?<=^\[|\},)(?=\{")/g, '\n  ')
    .replace(/\}\]$/, '}\n]');
  return [
    args.idle && 'idle',
    isPanel && args.collapsed && 'collapsed',
    isPanel && args.dismissible && 'dismissible',
    isPanel && args.whenDone && args.whenDone !== 'keep' && `when-done="${args.whenDone}"`,
    style.length > 0 && `style=${quote(style.join('; '))}`,
    todos && `todos=${quote(todos)}`,
  ].filter((attribute) => typeof attribute === 'string');
}

/** Labels have no attribute. */
function labelsScript(tags: string[], labels: Args['labels']): string {
  const json = JSON.stringify(labels, null, 2).replaceAll('<', '\\u003c').replaceAll('\n', '\n  ');
  const lines = tags.map((tag) => `  document.querySelector('${tag}').labels = ${json};`);
  return `\n\n<script type="module">\n${lines.join('\n')}\n</script>`;
}

/** A story's whole code: this HTML, with the values of the controls on its panel and chip. */
export function codeOf(html: string, args: Args): string {
  const tags: string[] = [];
  const filled = html.trim().replace(/<(todo-panel|todo-status)\b/g, (start, tag: string) => {
    tags.push(tag);
    return [start, ...attributesOf(tag, args)].join(' ');
  });
  const labels = args.labels ? labelsScript(tags, args.labels) : '';
  return `<script type="module" src="./cdn.js"></script>\n\n${filled}${labels}`;
}
