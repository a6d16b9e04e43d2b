import { tasks } from '../../mocks/plans.ts';
import { shorten } from '../shorten.ts';
import { workThrough, type Script } from './script.ts';

const QUESTION = /^(what|why|who|when|where|which|how|is|are|does|did)\b(?! about).*\?$/i;
const SMALL_TALK = /^(hi|hello|hey|thanks|thank you|ok|okay|yes|no)?[\s.!?]*$/i;
const POLITE_START = /^((can|could|would|will) you |please |(how|what) about )+/i;

/** What the mocked model does with a prompt that is no story's. Whatever might be a job is taken for one. */
export function* improvise(prompt: string): Script {
  if (QUESTION.test(prompt) || SMALL_TALK.test(prompt)) {
    yield {
      text: 'I am a scripted model, so I cannot answer that. Give me a job, pick a story, or connect a real model.',
    };
    return;
  }
  const job = shorten(prompt.replace(POLITE_START, '').replace(/[.!?]$/, ''), 60);
  const plan = tasks('...', [
    [`Work out what “${job}” needs`, `Working out what “${job}” needs`],
    ['Make the change', 'Making the change'],
    ['Check the result', 'Checking the result'],
  ]);
  yield* workThrough(plan, [
    { text: 'I am only a script, but here is how that would look.', work: ['search', job] },
    { work: ['edit_file', 'src/app.ts'] },
    { work: ['run_tests', 'src/app.test.ts'] },
  ]);
  yield { text: 'Finished. Connect a real model for a real plan.' };
}
