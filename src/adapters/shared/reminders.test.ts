import { describe, expect, it } from 'vitest';
import { tasks } from '../../../mocks/plans.ts';
import { STEPS } from '../../../mocks/steps.ts';
import { reminder } from '../../index.ts';
import * as aiSdk from '../ai-sdk.ts';
import * as anthropic from '../anthropic.ts';
import * as geminiInteractions from '../gemini-interactions.ts';
import * as gemini from '../gemini.ts';
import * as openaiAgents from '../openai-agents.ts';
import * as openaiChat from '../openai-chat.ts';
import * as openai from '../openai.ts';

const text = reminder(tasks('.'));
const reminded = `Done\n\n${text}`;

/** A message of the user's or the model's, where a stack does not write it as a role and a content. */
const SAYS = {
  gemini: (role, words) => ({ role: role === 'user' ? role : 'model', parts: [{ text: words }] }),
  geminiInteractions: (role, words) => ({
    type: role === 'user' ? 'user_input' : 'model_output',
    content: [{ type: 'text', text: words }],
  }),
};

describe.each([
  ['anthropic', anthropic, { role: 'user', content: [{ type: 'tool_result', content: reminded }] }],
  ['openai', openai, { role: 'developer', content: text }],
  ['openaiChat', openaiChat, { role: 'tool', content: reminded }],
  ['openaiAgents', openaiAgents, { output: { type: 'text', text: reminded } }],
  ['gemini', gemini, { parts: [{ functionResponse: { response: { output: reminded } } }] }],
  ['geminiInteractions', geminiInteractions, { result: reminded }],
  ['aiSdk', aiSdk, { role: 'tool', content: [{ output: { type: 'text', value: reminded } }] }],
])('%s', (stack, { withReminders }, ending) => {
  const says = SAYS[stack] ?? ((role, content) => ({ role, content }));
  const [prompt, answer] = [says('user', 'Go on'), says('assistant', 'Right')];
  const step = STEPS[stack];
  const write = (marks, result = 'Done') => step('TodoWrite', { todos: tasks(marks) }, result);
  const work = (length) => Array.from({ length }, () => step('search', {}, 'Done')).flat();
  const count = (history, tool) => JSON.stringify(withReminders(history, tool)).split('<system-reminder>').length - 1;
  const long = [
    ...write('..'),
    ...work(2),
    ...write('>.'),
    ...work(16),
    ...write('x>'),
    answer,
    prompt,
    answer,
    prompt,
  ];

  it('reminds at once of a stalled list, where the API allows it', () => {
    expect(withReminders(write('x.')).at(-1)).toMatchObject(ending);
  });

  it('reminds once of an unfinished list, after 15 steps', () => {
    expect([14, 15, 50].map((steps) => count([...write('>.'), ...work(steps)]))).toEqual([0, 1, 1]);
  });

  it('does not remind of a finished list or a refused call', () => {
    expect(count([...write('xx'), ...write('..', 'Error: no'), ...work(20)])).toBe(0);
  });

  it("ends the user's next message after a turn that left a task active, once", () => {
    const history = [...write('>.'), answer, prompt, answer, prompt, ...work(20)];
    const holders = withReminders(history).filter((message) => JSON.stringify(message).includes('<system-reminder>'));
    expect(holders).toEqual([withReminders(history)[3]]);
    expect(JSON.stringify(holders)).toMatch(/Go on.*still in_progress/);
  });

  it('leaves alone the messages of a user who writes straight after the results', () => {
    expect(count([...write('>.'), prompt, prompt])).toBe(0);
    expect(count([...write('>.'), prompt, answer, prompt])).toBe(1);
  });

  it('says nothing after a turn that finished the list', () => expect(count([...write('xx'), answer, prompt])).toBe(0));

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

it('puts a reminder in the result of our own call, wherever that stands in its step', () => {
  const call = (id, name) => ({ type: 'tool_use', id, name, input: { todos: tasks('.') } });
  const result = (id) => ({ type: 'tool_result', tool_use_id: id, content: [{ type: 'text', text: 'Done' }] });
  const [, { content }] = anthropic.withReminders([
    { role: 'assistant', content: [call('a', 'TodoWrite'), call('b', 'search')] },
    { role: 'user', content: [result('a'), result('b')] },
  ]);
  expect(content.map((block) => block.content.at(-1).text)).toEqual([text, 'Done']);
});

it("keeps a tool's JSON whole when the AI SDK's reminder ends it", () => {
  const [call, result] = STEPS.aiSdk('TodoWrite', { todos: tasks('.') }, '');
  result.content[0].output = { type: 'json', value: { saved: true } };
  const [{ output }] = aiSdk.withReminders([call, result])[1].content;
  expect(output).toEqual({ type: 'text', value: `{"saved":true}\n\n${text}` });
});

it.each(['error-text', 'execution-denied'])("takes the AI SDK's %s output for no write", (type) => {
  const history = STEPS.aiSdk('TodoWrite', { todos: tasks('.') }, '');
  history[1].content[0].output = { type, value: 'No' };
  expect(aiSdk.withReminders(history)).toEqual(history);
});
