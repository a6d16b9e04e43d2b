// The adapters on the major version of each SDK before the one that the other tests use.
import { readUIMessageStream, stepCountIs, streamText } from 'ai-6';
import { createAnthropic } from 'ai-sdk-anthropic-3';
import { GoogleGenAI } from 'google-genai-2';
import OpenAI from 'openai-6';
import { expect, it } from 'vitest';
import { anthropicEvents } from '../../mocks/anthropic.ts';
import { mockServer } from '../../mocks/clients.ts';
import { anthropicFault, chatFault, geminiFault, responsesFault } from '../../mocks/faults.ts';
import { geminiChunks } from '../../mocks/gemini.ts';
import { chatChunks } from '../../mocks/openai-chat.ts';
import { responsesEvents } from '../../mocks/openai.ts';
import { tasks } from '../../mocks/plans.ts';
import { DONE, write } from '../../mocks/script.ts';
import * as gemini from '../../docs/snippets/gemini.ts';
import { runTurn } from '../../docs/snippets/loop.ts';
import * as openaiChat from '../../docs/snippets/openai-chat.ts';
import * as openai from '../../docs/snippets/openai.ts';
import { createTodoStore } from '../index.ts';
import { todosFromMessages, toTool, withReminders } from './ai-sdk.ts';

const replies = [write('..'), write('>.'), write('>>'), DONE];
const createOpenAI = (options) => new OpenAI(options);
const createGemini = ({ apiKey, baseURL, fetch }) =>
  new GoogleGenAI({ apiKey, httpOptions: { baseUrl: baseURL, fetch } });

function expectRemindedAndRefused(snapshot, requests) {
  expect(snapshot).toEqual({ todos: tasks('>.'), idle: true });
  expect(JSON.stringify(requests[3])).toMatch(/system-reminder.*"Error: 2 tasks/);
}

it.each([
  ['Responses on openai 6', openai, createOpenAI, responsesEvents, responsesFault, { content: 'Go' }],
  [
    'Chat Completions on openai 6',
    openaiChat,
    createOpenAI,
    chatChunks,
    (body) => chatFault(body, replies),
    { content: 'Go' },
  ],
  ['Gemini on @google/genai 2', gemini, createGemini, geminiChunks, geminiFault, { parts: [{ text: 'Go' }] }],
])('%s plans, is reminded and is refused', async (_, { step }, create, toEvents, findFault, prompt) => {
  const { options, requests } = mockServer(replies, toEvents, findFault);
  const history = [{ role: 'user', ...prompt }];
  const turn = { client: create(options), model: 'mock', history, signal: new AbortController().signal };
  const store = createTodoStore();
  await runTurn(store, (run) => step(run, turn));
  expectRemindedAndRefused(store.getSnapshot(), requests);
});

it('ai 6 plans, is reminded and is refused', async () => {
  const { options, requests } = mockServer(replies, anthropicEvents, anthropicFault);
  const result = streamText({
    model: createAnthropic(options)('claude-sonnet-4-5'),
    prompt: 'Go',
    tools: { TodoWrite: toTool() },
    prepareStep: ({ messages }) => ({ messages: withReminders(messages) }),
    stopWhen: stepCountIs(9),
  });
  let message;
  for await (message of readUIMessageStream({ stream: result.toUIMessageStream() }));
  expectRemindedAndRefused(todosFromMessages([message], { status: 'ready' }), requests);
});
