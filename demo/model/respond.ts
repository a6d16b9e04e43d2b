import type Anthropic from '@anthropic-ai/sdk';
import { writeCall, type MockCall, type MockReply } from '../../mocks/reply.ts';
import { TOOLS } from '../chat/tools.ts';
import { INTERRUPTED } from '../wiring/anthropic.ts';
import { improvise } from './improvise.ts';
import type { Move, Script } from './script.ts';
import { STORIES } from './stories.ts';

const CONTINUE = /^(please )?(continue|go on|carry on|resume|keep going)\b/i;
const REMINDER = '<system-reminder>';

/** A script, and the move that it has come to. */
interface Job {
  script: Script;
  move: Move;
}

export const blocksOf = ({ content }: Anthropic.MessageParam): Anthropic.ContentBlockParam[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/** The mocked model. Like a real one it keeps no state: it replays its scripts against the messages it is sent. */
export function respond(messages: Anthropic.MessageParam[]): MockReply {
  const move = findOpenJob(messages)?.move ?? { text: 'Nothing is left to do.' };
  return { text: move.text, calls: callsOf(move, `toolu_${messages.length}`) };
}

/** The latest job that has not ended. "Continue" starts none, so it goes on with a job that was stopped. */
function findOpenJob(messages: Anthropic.MessageParam[]): Job | undefined {
  let jobs: Job[] = [];
  for (const message of messages) {
    const blocks = blocksOf(message);
    const [first] = blocks;
    if (message.role === 'assistant') {
      if (!blocks.some(({ type }) => type === 'tool_use')) jobs.pop();
    } else if (first?.type === 'text') {
      const prompt = first.text.split(REMINDER)[0]!.trim();
      if (!CONTINUE.test(prompt)) jobs.push(start(prompt));
    } else if (first?.type === 'tool_result') {
      // A job that gets to work takes the place of those that were stopped. A mere answer does not.
      jobs = jobs.slice(-1).map((job) => advance(job, first));
    }
  }
  return jobs.at(-1);
}

function start(prompt: string): Job {
  const script = STORIES.find((story) => story.prompt === prompt)?.play() ?? improvise(prompt);
  return { script, move: script.next().value! };
}

function advance(job: Job, { content, is_error }: Anthropic.ToolResultBlockParam): Job {
  const text = JSON.stringify(content);
  if (text.includes(INTERRUPTED)) return job;
  const next = job.script.next({ refused: !!is_error, reminded: text.includes(REMINDER) });
  return { ...job, move: next.value ?? { text: 'I will leave it there.' } };
}

function callsOf({ todos, work }: Move, id: string): MockCall[] {
  if (todos) return [writeCall(todos, id)];
  if (!work) return [];
  const [name, target] = work;
  return [{ id, name, args: JSON.stringify({ [TOOLS[name].argument]: target }) }];
}
