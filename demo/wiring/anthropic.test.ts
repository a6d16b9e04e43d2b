import { createTodoStore } from 'todo-panel';
import { expect, it } from 'vitest';
import { mockAnthropic } from '../../mocks/clients.ts';
import { anthropicFault } from '../../mocks/faults.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { INTERRUPTED, runTurn } from './anthropic.ts';
import { MAX_STEPS, TOO_MANY_STEPS } from './turn.ts';

const search = (id) => ({ id, name: 'search', args: '{}' });
const found = async () => ({ content: 'Found.', is_error: false });

/** Runs a turn, and checks that the API would take its history with a further message. */
async function play(replies, callTool = found) {
  const { client, requests } = mockAnthropic(replies);
  const history = [{ role: 'user', content: 'Go.' }];
  const options = { signal: new AbortController().signal, onText() {}, tools: [], callTool };
  const error = await runTurn(client, 'mock', createTodoStore(), history, options).catch(({ message }) => message);
  expect(anthropicFault({ messages: [...history, { role: 'user', content: 'Go on.' }] })).toBeUndefined();
  return { error, history, requests };
}

it('keeps the results that came before a tool was stopped, and answers the rest', async () => {
  const calls = [writeCall(tasks('>.')), search('first'), search('second'), search('third')];
  const { history } = await play([{ calls }], ({ id }) => (id === 'first' ? found() : Promise.reject(new Error())));
  const results = history.at(-1).content.map(({ content }) => content);
  expect(results).toEqual([expect.stringContaining('List saved'), 'Found.', INTERRUPTED, INTERRUPTED]);
});

it('stores no empty reply', async () => {
  const { history } = await play([{}]);
  expect(history).toHaveLength(1);
});

it('runs no tool of a reply that was cut off', async () => {
  const { error, history } = await play([{ calls: [search('first')], cut: true }]);
  expect(error).toContain('max_tokens');
  expect(history).toHaveLength(1);
});

it('gives up on a model that never ends its turn', async () => {
  const { error, requests } = await play(Array.from({ length: 99 }, (_, at) => ({ calls: [search(`call_${at}`)] })));
  expect(error).toBe(TOO_MANY_STEPS);
  expect(requests).toHaveLength(MAX_STEPS);
});
