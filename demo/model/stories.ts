import { tasks, type Wording } from '../../mocks/plans.ts';
import { workThrough, type Script } from './script.ts';

export interface Story {
  label: string;
  prompt: string;
  play: () => Script;
}

function* blocker(): Script {
  const read: Wording = ['Read how orders are stored', 'Reading how orders are stored'];
  const endpoint: Wording = ['Add the export endpoint', 'Adding the export endpoint'];
  const index: Wording = ['Index orders by date', 'Indexing orders by date'];
  const vague: Wording = ['Polish the edges', 'Polishing the edges'];
  const commas: Wording = ['Quote commas in names', 'Quoting commas in names'];
  const dates: Wording = ['Write dates in ISO format', 'Writing dates in ISO format'];
  const test: Wording = ['Run the tests', 'Running the tests'];

  yield { text: 'The export comes first. Here is my plan.', todos: tasks('>...', [read, endpoint, vague, test]) };
  yield { work: ['search', 'orders'] };
  yield { work: ['read_file', 'db/schema.sql'] };
  yield { todos: tasks('x>..', [read, endpoint, vague, test]) };
  yield { work: ['edit_file', 'api/export.ts'] };

  const withIndex = [read, index, endpoint, vague, test];
  yield {
    text: 'The export times out, because nothing indexes the order date. Adding an index changes your database, so I will ask first.',
    todos: tasks('x>...', withIndex),
  };
  const { refused } = yield { work: ['run_command', 'npm run migrate'] };
  const indexMark = refused ? '-' : 'x';
  yield {
    text: refused ? 'No index, then. I will export a month at a time.' : 'With the index, the query is quick.',
    todos: tasks(`x${indexMark}>..`, withIndex),
  };
  yield { work: ['edit_file', 'api/export.ts'] };

  yield* workThrough(tasks(`x${indexMark}x...`, [read, index, endpoint, commas, dates, test]), [
    { text: 'The first file shows two flaws, so I can now say what the polish is.', work: ['edit_file', 'lib/csv.ts'] },
    { work: ['edit_file', 'lib/dates.ts'] },
    { work: ['run_tests', 'api/export.test.ts'] },
  ]);
  yield* secondPlan();
}

function* secondPlan(): Script {
  const plan: Wording[] = [
    ['Find the help page for orders', 'Finding the help page for orders'],
    ['Describe each column', 'Describing each column'],
    ['Add a line to the changelog', 'Adding a line to the changelog'],
  ];
  yield* workThrough(tasks('...', plan), [
    {
      text: 'The export works, and the tests pass. The documentation is a job of its own, so it gets a new plan.',
      work: ['search', 'help orders'],
    },
    { work: ['edit_file', 'help/orders.md'] },
    { work: ['edit_file', 'CHANGELOG.md'] },
  ]);
  yield { text: 'Done. The orders page has an Export button, and the help page explains it.' };
}

function* refusal(): Script {
  const plan: Wording[] = [
    ['Translate the menu into French', 'Translating the menu into French'],
    ['Translate the menu into Spanish', 'Translating the menu into Spanish'],
    ['Check the allergen notes', 'Checking the allergen notes'],
  ];
  const { refused } = yield { text: 'I will do both languages at once.', todos: tasks('>>.', plan) };
  const text = refused ? 'That was refused (the inspector shows why). One task at a time, then.' : undefined;
  yield* workThrough(tasks('...', plan), [
    { text, work: ['edit_file', 'menu/fr.md'] },
    { work: ['edit_file', 'menu/es.md'] },
    { work: ['read_file', 'menu/allergens.md'] },
  ]);
  yield { text: 'Both menus are ready, and every dish lists the same allergens as the original.' };
}

function* stall(): Script {
  const plan: Wording[] = [
    ['Collect the merged changes', 'Collecting the merged changes'],
    ['Group them by theme', 'Grouping them by theme'],
    ['Write the release notes', 'Writing the release notes'],
  ];
  yield { text: 'I will start from what was merged.', todos: tasks('>..', plan) };
  yield { work: ['search', 'merged this month'] };
  const { reminded } = yield { text: 'I found nineteen changes.', todos: tasks('x..', plan) };
  if (!reminded) return;
  yield* workThrough(tasks('x..', plan), [
    { text: 'A reminder tells me that nothing is in progress (the inspector shows it). On to the next task.' },
    { work: ['edit_file', 'RELEASE.md'] },
  ]);
  yield { text: 'The notes are written: three features, five fixes, and the rest under housekeeping.' };
}

function* sloppy(): Script {
  const [size, convert, lazy] = ['Measure the largest images', 'Convert them to WebP', 'Load the gallery lazily'];
  const loose = [
    { step: size, status: 'in-progress' },
    { step: convert, status: 'todo' },
    { step: lazy, status: 'Not started' },
  ];
  const moves = [
    { text: 'Watch me send the list as a string, with the wrong keys and statuses.', todos: JSON.stringify(loose) },
    { text: 'And now as a markdown checklist.', todos: `- [x] ${size}\n- [x] ${convert}\n- [>] ${lazy}` },
    { todos: loose.map(({ step }) => ({ title: step, status: 'done' })) },
  ];
  for (const move of moves) if ((yield move).refused) return;
  yield { text: 'The page is lighter. Each of those calls had only one meaning, so it was repaired and not refused.' };
}

function* long(): Script {
  const pages = ['home', 'search', 'product', 'basket', 'checkout', 'account', 'orders', 'returns', 'help', 'contact'];
  const plan = pages.flatMap((page) =>
    ['headings', 'contrast', 'focus order', 'labels'].map((what): Wording => [
      `Check the ${what} of the ${page} page`,
      `Checking the ${what} of the ${page} page`,
    ]),
  );
  yield* workThrough(
    tasks('.'.repeat(plan.length), plan),
    [{ text: 'Ten pages, four checks each. The list will follow along.' }],
    8,
  );
  yield { text: 'All forty checks are done. Most of the faults are in the checkout form.' };
}

function* question(): Script {
  yield { text: 'Comma-separated values: a table as plain text, one row a line. No list is needed for that.' };
}

export const STORIES: Story[] = [
  { label: 'A blocker', prompt: 'Add a CSV export to the orders page, then document it.', play: blocker },
  { label: 'A refusal', prompt: 'Translate our menu into French and Spanish.', play: refusal },
  { label: 'A stall', prompt: 'Write the release notes for this month.', play: stall },
  { label: 'A sloppy call', prompt: 'Make the gallery page load faster.', play: sloppy },
  { label: '40 tasks', prompt: 'Audit the whole shop for accessibility.', play: long },
  { label: 'A simple question', prompt: 'What does CSV stand for?', play: question },
];
