import { describe, expect, it } from 'vitest';
import { tasks } from '../../../mocks/plans.ts';
import { STEPS } from '../../../mocks/steps.ts';
import { reminder } from '../../index.ts';
import * as aiSdk from '../ai-sdk.ts';
import * as anthropic from '../anthropic.ts';
import * as gemini from '../gemini.ts';
import * as openaiChat from '../openai-chat.ts';
import * as openai from '../openai.ts';

const text = reminder(tasks('.'));

describe.each([
  ['anthropic', anthropic, { role: 'user', content: [{ type: 'tool_result' }, { type: 'text', text }] }],
  ['openai', openai, { role: 'developer', content: text }],
  ['openaiChat', openaiChat, { role: 'tool', content: `Done\n\n${text}` }],
  ['gemini', gemini, { parts: [{ functionResponse: { response: { output: `Done\n\n${text}` } } }] }],
  ['aiSdk', aiSdk, { role: 'user', content: text }],
])('%s', (stack, { withReminders }, ending) => {
  const step = STEPS[stack];
  const write = (marks, result = 'Done') => step('TodoWrite', { todos: tasks(marks) }, result);
  const work = (length) => Array.from({ length }, () => step('search', {}, 'Done')).flat();
  const count = (history, tool) => JSON.stringify(withReminders(history, tool)).split('<system-reminder>').length - 1;
  const long = [...write('..'), ...work(2), ...write('>.'), ...work(16)];

  it('reminds at once of a stalled list, where the API allows it', () => {
    expect(withReminders(write('x.')).at(-1)).toMatchObject(ending);
  });

  it('reminds once of an unfinished list, after 15 steps', () => {
    expect([14, 15, 50].map((steps) => count([...write('>.'), ...work(steps)]))).toEqual([0, 1, 1]);
  });

  it('does not remind of a finished list or a refused call', () => {
    expect(count([...write('xx'), ...write('..', 'Error: no'), ...work(20)])).toBe(0);
  });

  it('follows a renamed tool', () => expect(count(step('plan', tasks('.'), 'Done'), { name: 'plan' })).toBe(1));

  it('leaves the history alone', () => {
    const copy = structuredClone(long);
    withReminders(copy);
    expect(copy).toEqual(long);
  });

  it('adds nothing the second time', () => expect(withReminders(withReminders(long))).toEqual(withReminders(long)));

  it('starts each request with the one before', () => {
    for (let end = 2; end < long.length; end += 2) {
      const earlier = withReminders(long.slice(0, end));
      expect(withReminders(long).slice(0, earlier.length)).toEqual(earlier);
    }
  });
});
