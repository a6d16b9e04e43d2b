import type { Step } from './model.ts';

type Task = [content: string, activeForm: string, toolName: string, target: string];

/** Writes the plan before each task and after the last, and calls one tool for each task. */
function workThrough(tasks: Task[], reply: string): Step[] {
  function write(active: number): Step {
    const statusAt = (at: number): string => (at < active ? 'completed' : at > active ? 'pending' : 'in_progress');
    const todos = tasks.map(([content, activeForm], at) => ({ content, activeForm, status: statusAt(at) }));
    return { toolName: 'TodoWrite', input: { todos } };
  }
  const work = tasks.flatMap(([, , toolName, target], at) => [write(at), { toolName, input: { target } }]);
  return [...work, write(tasks.length), reply];
}

const DARK_MODE = workThrough(
  [
    ['Find the colours in theme.css', 'Finding the colours in theme.css', 'Read', 'src/theme.css'],
    ['Add a dark palette', 'Adding a dark palette', 'Edit', 'src/theme.css'],
    ['Put a switch in header.tsx', 'Putting a switch in header.tsx', 'Edit', 'src/header.tsx'],
  ],
  'Dark mode is in, with a switch in the header.',
);

const FLAKY_TEST = workThrough(
  [
    ['Read checkout.test.ts', 'Reading checkout.test.ts', 'Read', 'src/checkout.test.ts'],
    ['Reproduce the failure', 'Reproducing the failure', 'Run', 'npm test -- --repeat 200'],
    ['Fix the race in cart.ts', 'Fixing the race in cart.ts', 'Edit', 'src/cart.ts'],
    ['Run the whole suite', 'Running the whole suite', 'Run', 'npm test'],
  ],
  'The total was read before the cart had saved. It now waits.',
);

const FOLLOW_UP = workThrough(
  [
    ['Describe the change in CHANGELOG.md', 'Describing the change in CHANGELOG.md', 'Edit', 'CHANGELOG.md'],
    ['Check the formatting', 'Checking the formatting', 'Run', 'npm run format'],
  ],
  'The changelog is up to date.',
);

export function scriptFor(chat: string, turn: number): Step[] {
  if (turn > 0) return FOLLOW_UP;
  return chat === 'Dark mode' ? DARK_MODE : FLAKY_TEST;
}
