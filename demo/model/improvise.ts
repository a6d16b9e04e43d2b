import type { Todo } from 'todo-panel';
import { tasks } from '../../mocks/plans.ts';
import { workThrough, type Script } from './script.ts';

/** What the mocked model does with a prompt that is no story's, given the list as it stood. */
export function* improvise(prompt: string, todos: readonly Todo[]): Script {
  if (/^(please )?(continue|go on|carry on|resume|keep going)\b/i.test(prompt)) {
    const isUnfinished = todos.some(({ status }) => status !== 'completed');
    if (isUnfinished) yield* workThrough(todos, ['Picking up where I left off.'], Math.ceil(todos.length / 8));
    yield { text: 'Nothing is left to do.' };
  } else if (prompt.endsWith('?') || prompt.length < 12) {
    yield {
      text: 'I am a scripted model, so I cannot answer that. Give me a job, pick a story, or connect a real model.',
    };
  } else {
    const job = prompt.length > 60 ? `${prompt.slice(0, 60)}…` : prompt;
    const plan = tasks('...', [
      [`Work out what “${job}” needs`, `Working out what “${job}” needs`],
      ['Do the work', 'Doing the work'],
      ['Check the result', 'Checking the result'],
    ]);
    yield* workThrough(plan, ['I am only a script, but here is how that would look.']);
    yield { text: 'Finished. Connect a real model for a real plan.' };
  }
}
