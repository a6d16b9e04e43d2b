// Runs the snippets of the README and of wiring.md. Those for `useChat` run in a browser, in e2e/.
import { expect, it } from 'vitest';
import { createTodoFeed, createTodoStore } from 'todo-panel';
import { callEvents, resultEvent } from '../mocks/ag-ui.ts';
import { callMessage, END, mockProcess, resultMessage } from '../mocks/claude-agent.ts';
import { mockAgent, mockAnthropic, mockChat, mockGemini, mockResponses } from '../mocks/clients.ts';
import { tasks } from '../mocks/plans.ts';
import { writeCall } from '../mocks/reply.ts';
import * as agUiTool from './snippets/ag-ui-browser-tool.ts';
import { watch } from './snippets/ag-ui.ts';
import * as anthropic from './snippets/anthropic.ts';
import * as claudeAgent from './snippets/claude-agent.ts';
import * as gemini from './snippets/gemini.ts';
import { run } from './snippets/loop.ts';
import * as openaiChat from './snippets/openai-chat.ts';
import * as openai from './snippets/openai.ts';

const calls = ['..', '>.', '>>'].map((marks, at) => writeCall(tasks(marks), `call_${at}`));
const replies = [...calls.map((call) => ({ calls: [call] })), { text: 'Done' }];
const atRest = { todos: tasks('>.'), idle: true };
const looped = (step) => (client, model, store, history) => run(store, () => step(client, model, store, history));

it.each([
  ['Anthropic', mockAnthropic, anthropic.run, { content: 'Go' }],
  ['OpenAI Responses', mockResponses, looped(openai.step), { content: 'Go' }],
  ['Chat Completions', mockChat, looped(openaiChat.step), { content: 'Go' }],
  ['Gemini', mockGemini, looped(gemini.step), { parts: [{ text: 'Go' }] }],
])('%s plans, is reminded, is refused and comes to rest', async (_, mock, start, prompt) => {
  const [{ client, requests }, store, history] = [mock(replies), createTodoStore(), [{ role: 'user', ...prompt }]];
  await start(client, 'mock', store, history);
  expect(store.getSnapshot()).toEqual(atRest);
  expect(JSON.stringify(requests[0])).toContain(JSON.stringify(store.tool.inputSchema));
  expect(JSON.stringify(requests[3])).toMatch(/system-reminder.*Error: 2 tasks/);
  expect(JSON.stringify(history)).not.toContain('system-reminder');
});

it('Gemini gets its thought signatures back', async () => {
  const { client, requests } = mockGemini(replies);
  await looped(gemini.step)(client, 'mock', createTodoStore(), [{ role: 'user', parts: [{ text: 'Go' }] }]);
  expect(requests[1].contents[1].parts[0].thoughtSignature).toBe('c2ln');
});

it("AG-UI shows a backend's calls", async () => {
  const [{ client }, feed] = [mockAgent([[...callEvents(calls[1]), resultEvent('call_1', 'Done')]]), createTodoFeed()];
  watch(client, feed);
  await client.runAgent();
  expect(feed.getSnapshot()).toEqual(atRest);
});

it('AG-UI runs the tool in the browser', async () => {
  const [{ client, requests }, store] = [mockAgent([...calls.map((call) => callEvents(call)), []]), createTodoStore()];
  watch(client, store);
  await run(store, () => agUiTool.step(client, store));
  expect(store.getSnapshot()).toEqual(atRest);
  expect(requests[3].messages.at(-1).content).toMatch(/^Error: 2 tasks/);
});

it('the Claude Agent SDK fills a feed', async () => {
  const feed = createTodoFeed();
  const messages = [callMessage('a', 'TodoWrite', { todos: tasks('>.') }), resultMessage('a', 'Done'), END];
  await claudeAgent.run(feed, 'Go', { spawnClaudeCodeProcess: () => mockProcess(messages) });
  expect(feed.getSnapshot()).toEqual(atRest);
});
