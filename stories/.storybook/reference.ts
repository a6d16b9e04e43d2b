// Makes the tables of the docs pages, in Markdown, from the manifest and from the source's types and comments.
import { readFileSync } from 'node:fs';
import { parseSync, type ESTree } from 'vite';
import manifest from '../../dist/custom-elements.json' with { type: 'json' };
import { defaultLabels } from '../../src/element/labels.ts';

interface Row {
  name: string;
  type?: { text: string };
  default?: string;
  description?: string;
}

const code = (text: string | undefined): string => (text ? `\`${text.replace(/ \| undefined$/, '')}\`` : '');

/** A table under a heading. Columns that would be empty are left out, and so is a table with no rows. */
function table(heading: string, rows: Row[] = [], introduction = ''): string {
  if (!rows.length) return '';
  const columns = [
    ['Name', '---', ...rows.map((row) => code(row.name))],
    ['Type', '---', ...rows.map((row) => code(row.type?.text))],
    ['Default', '---', ...rows.map((row) => code(row.default))],
    ['Meaning', '---', ...rows.map((row) => row.description ?? '')],
  ].filter((cells) => cells.slice(2).some(Boolean));
  const lines = columns[0]!.map((_, at) => {
    const cells = columns.map((column) => column[at]!.replaceAll('|', '\\|').replaceAll('\n', ' '));
    return `| ${cells.join(' | ')} |`;
  });
  return `### ${heading}\n\n${introduction}\n\n${lines.join('\n')}\n\n`;
}

/** An export's comment, and the fields of an interface or class, or the members of a union. */
function readExport(file: string, name: string): { comment: string; rows: Row[] } {
  const source = readFileSync(file, 'utf8');
  const { program, comments } = parseSync(file, source);
  const textOf = ({ start, end }: ESTree.Span): string => source.slice(start, end);

  function commentOn({ start }: ESTree.Span): string {
    const comment = comments.findLast(({ end }) => end <= start && /^[\s|]*$/.test(source.slice(end, start)));
    const text = comment?.value.replace(/^ *\* ?/gm, '').trim() ?? '';
    return text.replace(/@example\s(.*)/s, '```tsx\n$1\n```');
  }

  function rowsOf(node: ESTree.Node): Row[] {
    if (node.type === 'TSInterfaceDeclaration' || node.type === 'ClassDeclaration')
      return node.body.body.flatMap(rowsOf);
    if (node.type === 'TSTypeAliasDeclaration') return rowsOf(node.typeAnnotation);
    if (node.type === 'TSUnionType')
      return node.types.map((member) => ({ name: textOf(member).replaceAll("'", ''), description: commentOn(member) }));
    if (node.type !== 'TSPropertySignature' && node.type !== 'PropertyDefinition') return [];
    const type = { text: textOf(node.typeAnnotation!.typeAnnotation) };
    return [{ name: textOf(node.key) + (node.optional ? '?' : ''), type, description: commentOn(node) }];
  }

  const start = new RegExp(`^export \\w+ ${name}\\b`);
  const found = program.body.find((statement) => start.test(textOf(statement)));
  if (found?.type !== 'ExportNamedDeclaration') throw new Error(`${file} does not export ${name}.`);
  return { comment: commentOn(found), rows: rowsOf(found.declaration!) };
}

function describeExport(heading: string, file: string, name: string): string {
  const { comment, rows } = readExport(`src/${file}.ts`, name);
  return table(heading, rows, comment) || `### ${heading}\n\n${comment}\n\n`;
}

function describeElement(tag: string): Record<'api' | 'slots' | 'styling', string> {
  type Lists = 'attributes' | 'members' | 'events' | 'slots' | 'cssProperties' | 'cssParts';
  type Declaration = { tagName?: string } & Partial<Record<Lists, (Row & { kind?: string })[]>>;
  const declarations = manifest.modules.flatMap((module): Declaration[] => module.declarations);
  const element = declarations.find(({ tagName }) => tagName === tag)!;
  const properties = element.members?.filter(({ kind }) => kind === 'field');
  const methods = element.members?.filter(({ kind }) => kind === 'method');
  const calls = methods?.map((method) => ({ ...method, name: `${method.name}()` }));
  const attributes = `These are also attributes: ${element.attributes?.map(({ name }) => code(name)).join(', ')}.`;
  return {
    api: table('Properties', properties, attributes) + table('Methods', calls) + table('Events', element.events),
    slots: table('Slot names', element.slots),
    styling:
      table(`CSS properties of ${code(tag)}`, element.cssProperties) + table(`Parts of ${code(tag)}`, element.cssParts),
  };
}

function describeLabels(): string {
  const { comment, rows } = readExport('src/element/labels.ts', 'TodoLabels');
  const words: Record<string, string> = defaultLabels;
  const withDefaults = rows.map(({ name, description }) => ({ name, description, default: words[name] }));
  return table('Labels', withDefaults, comment);
}

/** The tables of each docs page, by its title. */
export function readReference(): Record<string, string> {
  const panel = describeElement('todo-panel');
  const chip = describeElement('todo-status');
  const toggle = describeExport('TodoToggleEvent', 'element/events', 'TodoToggleEvent');
  const renderer = describeExport('TodoRenderer', 'element/own-content', 'TodoRenderer');
  const look = describeExport('Looks', 'element/plan', 'Look');
  const data =
    describeExport('Tasks', 'core/todo', 'Todo') +
    describeExport('Statuses', 'core/todo', 'TodoStatus') +
    describeLabels();
  const react =
    describeExport('TodoPanel and TodoStatusChip', 'react/props', 'TodoListProps') +
    describeExport('TodoPanel only', 'react/props', 'TodoPanelProps') +
    describeExport('useTodos', 'react/use-todos', 'useTodos') +
    describeExport('useTodoRows', 'react/use-todo-rows', 'useTodoRows') +
    describeExport('TodoRow', 'react/use-todo-rows', 'TodoRow');
  return {
    Panel: panel.api + toggle + panel.slots + data + panel.styling,
    'Own content': panel.slots + renderer + look,
    Chip: chip.api + data + chip.styling,
    Themes: panel.styling + chip.styling,
    React: react + toggle + panel.slots + look + data,
  };
}
