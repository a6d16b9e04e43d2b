// What the README's clip shows.
import type { Todo } from 'todo-panel';
import { tasks, type Wording } from '../mocks/plans.ts';

export interface Scene {
  ms: number;
  /** Scenes that share one list share one timer. */
  todos: Todo[];
  tool?: string;
  /** The tool waits for approval. */
  asks?: boolean;
}

export const PAGE = `
  <style>
    body { margin: 12px; font: 16px Inter, sans-serif; color: #1a1b1f }
    [slot=detail] { display: flex; justify-content: space-between; font-size: 12px; font-variant-numeric: tabular-nums }
    button { padding: 4px 10px; border: 0; border-radius: 7px; background: none; color: #63646b; font: 500 12px Inter, sans-serif }
    button + button { background: #4a48d9; color: white }
  </style>
  <todo-panel>
    <div slot="actions"><button>Deny</button><button>Allow</button></div>
    <div slot="detail"><span id="tool"></span><span id="timer"></span></div>
  </todo-panel>`;

const read: Wording = ['Read how orders are stored', 'Reading how orders are stored'];
const index: Wording = ['Index orders by date', 'Indexing orders by date'];
const endpoint: Wording = ['Add the export endpoint', 'Adding the export endpoint'];
const test: Wording = ['Run the tests', 'Running the tests'];
const first = [read, endpoint, test];
const revised = [read, index, endpoint, test];

const reading = tasks('>..', first);
const indexing = tasks('x>..', revised);

export const SCENES: Scene[] = [
  { ms: 1000, todos: reading, tool: 'Searching for “orders”' },
  { ms: 800, todos: reading, tool: 'Reading db/schema.sql' },
  { ms: 1400, todos: tasks('x>.', first), tool: 'Editing api/export.ts' },
  { ms: 2000, todos: indexing, tool: 'Asks to run “npm run migrate”', asks: true },
  { ms: 800, todos: indexing, tool: 'Running “npm run migrate”' },
  { ms: 1200, todos: tasks('xx>.', revised), tool: 'Editing api/export.ts' },
  { ms: 1400, todos: tasks('xxx>', revised), tool: 'Running api/export.test.ts' },
  { ms: 2000, todos: tasks('xxxx', revised) },
];
