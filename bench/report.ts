// Turns samples into Markdown tables of medians, and into the ratios that the project aims at.
import { median } from './plan.ts';
import type { Cost } from './tab.ts';

const OURS = ['element', 'react'];
const STILL_RIVALS = ['ant-design', 'carbon'];
export const SUBJECTS = [...OURS, 'motion', ...STILL_RIVALS];

/** One operation at one size, with the samples of each subject. */
export interface Cell {
  operation: string;
  rows: number;
  samples: Map<string, Cost[]>;
}

type Ratio = (cell: Cell) => number;

/** The median times of those of these subjects that ran. */
function timesOf({ samples }: Cell, subjects: string[]): number[] {
  const ran = subjects.filter((subject) => samples.has(subject));
  return ran.map((subject) => median(samples.get(subject)!.map(({ ms }) => ms)));
}

/** The fastest of these rivals over the slower of ours, or NaN if either side did not run. */
function leadOver(rivals: string[]): Ratio {
  return (cell) => {
    const [theirs, ours] = [timesOf(cell, rivals), timesOf(cell, OURS)];
    return theirs.length && ours.length ? Math.min(...theirs) / Math.max(...ours) : NaN;
  };
}

const overMotion = leadOver(['motion']);
const overStill = leadOver(STILL_RIVALS);

const geometricMean = (values: number[]): number =>
  values.reduce((product, value) => product * value, 1) ** (1 / values.length);

const format = (value: number): string => (Number.isNaN(value) ? 'not run' : value.toFixed(2));

function describe(costs: Cost[]): string {
  const time = median(costs.map(({ ms }) => ms)).toFixed(1);
  if (costs[0]!.layouts === undefined) return time;
  const layouts = median(costs.map((cost) => cost.layouts!));
  const styles = median(costs.map((cost) => cost.styles!));
  return `${time} (${Math.round(layouts)}, ${Math.round(styles)})`;
}

function printTable(cells: Cell[], ratios: Record<string, Ratio> = {}): void {
  const head = ['operation', 'rows', ...cells[0]!.samples.keys(), ...Object.keys(ratios)];
  const body = cells.map((cell) => [
    cell.operation,
    `${cell.rows}`,
    ...[...cell.samples.values()].map(describe),
    ...Object.values(ratios).map((ratio) => format(ratio(cell))),
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((line) => line[column]!.length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const line of [head, rule, ...body]) {
    console.log(`| ${line.map((text, column) => text.padEnd(widths[column]!)).join(' | ')} |`);
  }
  console.log();
}

function printTarget(what: string, value: number, bound: 'at least' | 'at most', target: number): void {
  if (Number.isNaN(value)) return;
  const isMet = bound === 'at least' ? value >= target : value <= target;
  console.log(`- ${what}: ${format(value)} (${bound} ${target}: ${isMet ? 'met' : 'MISSED'})`);
}

export function reportUpdates(cells: Cell[]): void {
  console.log('\n## Whole updates: ms of main-thread CPU (layouts, style passes)\n');
  printTable(cells, { 'motion / ours': overMotion, 'still / ours': overStill });
  const leads = cells.map(overMotion);
  printTarget('Motion over ours, geometric mean', geometricMean(leads), 'at least', 2);
  printTarget('Motion over ours, worst cell', Math.min(...leads), 'at least', 1);
  const advances = cells.filter(({ operation }) => operation === 'advance').map((cell) => 1 / overStill(cell));
  printTarget("Our advance over the faster still rival's, worst size", Math.max(...advances), 'at most', 2.5);
}

export function reportFrames(cells: Cell[]): void {
  console.log('\n## First frames: ms\n');
  printTable(cells, { 'still / ours': overStill });
  printTarget('The faster still rival over ours, geometric mean', geometricMean(cells.map(overStill)), 'at least', 1.2);
}

export function reportSpinner(cells: Cell[], duration: number): void {
  console.log(`\n## ${duration / 1000} s of spinning: ms of main-thread CPU (layouts, style passes)\n`);
  printTable(cells);
  const ours = cells.flatMap(({ samples }) => OURS.flatMap((subject) => samples.get(subject) ?? []));
  const passes = ours.map(({ layouts, styles }) => layouts! + styles!);
  if (passes.length) printTarget('Our layouts and style passes, worst round', Math.max(...passes), 'at most', 0);
}
