// Runs the manual's loops on the real SDKs, against servers that refuse a bad history.
import { OpenAIResponsesModel, setTracingDisabled } from '@openai/agents';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createTodoStore } from 'todo-panel';
import * as anthropicAdapter from 'todo-panel/anthropic';
import * as geminiAdapter from 'todo-panel/gemini';
import * as interactionsAdapter from 'todo-panel/gemini-interactions';
import * as openaiAdapter from 'todo-panel/openai';
import * as agentsAdapter from 'todo-panel/openai-agents';
import * as chatAdapter from 'todo-panel/openai-chat';
import { mockAnthropic, mockChat, mockGemini, mockResponses } from '../mocks/clients.ts';
import { mockInteractions } from '../mocks/gemini-interactions.ts';
import { tasks } from '../mocks/plans.ts';
import { cutWrite, DONE, searchCall, stubSearch, write } from '../mocks/script.ts';
import * as anthropic from './snippets/anthropic.ts';
import { compact } from './snippets/compact.ts';
import * as readme from './snippets/first-model.ts';
import * as interactions from './snippets/gemini-interactions.ts';
import * as gemini from './snippets/gemini.ts';
import { runTurn } from './snippets/loop.ts';
import * as openaiAgents from './snippets/openai-agents.ts';
import * as openaiChat from './snippets/openai-chat.ts';
import * as openai from './snippets/openai.ts';

/** Each API's words for a reply that the token limit ended. */
const CUT = /max_|length|MALFORMED|incomplete/i;

const looped =
  ({ step }) =>
  (store, turn) =>
    runTurn(store, (run) => step(run, turn));

const STACKS = {
  README: {
    mock: mockAnthropic,
    adapter: anthropicAdapter,
    start: (store, { client, model, history, signal }) => readme.chat(client, model, store, history, signal),
  },
  Anthropic: { mock: mockAnthropic, adapter: anthropicAdapter, start: looped(anthropic) },
  Responses: { mock: mockResponses, adapter: openaiAdapter, start: looped(openai) },
  Chat: { mock: mockChat, adapter: chatAdapter, start: looped(openaiChat) },
  'OpenAI Agents': {
    mock: mockResponses,
    adapter: agentsAdapter,
    start: (store, { client, model, history, signal }) =>
      openaiAgents.runTurn(store, new OpenAIResponsesModel(client, model), history, signal),
  },
  'Gemini Interactions': {
    mock: mockInteractions,
    adapter: interactionsAdapter,
    start: looped(interactions),
    user: (text) => ({ type: 'user_input', content: [{ type: 'text', text }] }),
  },
  Gemini: {
    mock: mockGemini,
    adapter: geminiAdapter,
    start: looped(gemini),
    user: (text) => ({ role: 'user', parts: [{ text }] }),
  },
};

function createChat(name, replies) {
  const { mock, adapter, start, user = (content) => ({ role: 'user', content }) } = STACKS[name];
  const { client, requests } = mock(replies);
  const store = createTodoStore();
  const history = [];
  return {
    requests,
    store,
    history,
    say(text = 'Go', signal = new AbortController().signal) {
      history.push(user(text));
      return start(store, { client, model: 'mock', history, signal });
    },
    /** The list is at rest with these marks, live and after a reload. */
    expectList(marks, options) {
      const reloaded = createTodoStore();
      reloaded.restore(adapter.toCalls(history), options);
      for (const each of [store, reloaded]) expect(each.getSnapshot()).toEqual({ todos: tasks(marks), idle: true });
    },
  };
}

setTracingDisabled(true);
beforeEach(() => void stubSearch());
afterEach(() => vi.unstubAllGlobals());

describe.each(Object.keys(STACKS))('%s', (name) => {
  it('plans, is reminded, is refused and comes to rest', async () => {
    const chat = createChat(name, [write('..'), write('>.'), write('>>'), DONE]);
    await chat.say();
    chat.expectList('>.');
    expect(JSON.stringify(chat.requests[0])).toContain(JSON.stringify(chat.store.tool.inputSchema));
    expect(JSON.stringify(chat.requests[3])).toMatch(/system-reminder.*Error: 2 tasks/);
    expect(JSON.stringify(chat.history)).not.toContain('system-reminder');
  });

  it('can go on after an empty reply', async () => {
    const chat = createChat(name, [write('>.'), {}, write('x>'), DONE, DONE]);
    await chat.say();
    await chat.say();
    chat.expectList('x>');
  });

  it('sends a reasoning model its thoughts back', async () => {
    const chat = createChat(name, [{ ...write('>'), reasoning: 'A long thought, which comes in pieces.' }, DONE]);
    await chat.say();
    chat.expectList('>');
  });

  it.each([
    ['cut', cutWrite('x>..'), CUT],
    ['cut while it thinks', { reasoning: 'First', cut: true }, CUT],
    ['refused', { ...write('x>..'), end: 'refused' }, /refusal|content_filter|SAFETY|incomplete/],
    ['failed', { ...write('x>..'), end: 'failed' }, /overloaded|response\.failed/],
  ])('throws on a reply that is %s, loses no task, and can go on', async (_, reply, cause) => {
    const chat = createChat(name, [write('>...'), reply, DONE]);
    await expect(chat.say()).rejects.toThrow(cause);
    expect(chat.requests).toHaveLength(2);
    await chat.say();
    chat.expectList('>...');
  });

  it('stops at the step limit, and can go on', async () => {
    const chat = createChat(name, [...Array.from({ length: 50 }, () => write('>')), DONE]);
    await Promise.allSettled([chat.say()]);
    expect(chat.requests).toHaveLength(50);
    await chat.say();
    chat.expectList('>');
  });

  it('drops a half-written call when it is aborted', async () => {
    const chat = createChat(name, [write('>...'), write('x>..'), DONE]);
    const controller = new AbortController();
    chat.store.subscribe(({ todos }) => todos[0]?.status === 'completed' && controller.abort());
    await expect(chat.say('Go', controller.signal)).rejects.toThrow(/abort/i);
    await chat.say();
    chat.expectList('>...');
  });

  it('goes on from a summary in the middle of a turn', async () => {
    const chat = createChat(name, [write('x>'), DONE, DONE]);
    await chat.say();
    const { from, text } = compact(chat.store, 'So far…');
    chat.history.length = 0;
    await chat.say(text);
    expect(JSON.stringify(chat.requests[2])).toContain('Do step 2');
    chat.expectList('x>', { from });
  });
});

describe.each(Object.keys(STACKS).filter((name) => name !== 'README'))("%s, with the app's own tool", (name) => {
  const both = () => ({ calls: [searchCall(), ...write('>.').calls] });

  it('answers it beside ours, and one that does not exist', async () => {
    const chat = createChat(name, [both(), { calls: [{ ...searchCall(), name: 'guess' }] }, DONE]);
    await chat.say();
    expect(JSON.stringify(chat.requests[2])).toMatch(/Found.*(no tool named guess|guess.* not found)/);
    chat.expectList('>.');
  });

  it('can go on after an abort in it', async () => {
    const chat = createChat(name, [both(), DONE]);
    await expect(chat.say('Go', stubSearch({ aborts: true }))).rejects.toThrow(/abort/i);
    expect(chat.requests).toHaveLength(1);
    await chat.say();
    chat.expectList('>.');
  });

  it('does not run it from a reply that is cut', async () => {
    const chat = createChat(name, [{ calls: [searchCall()], cut: true }]);
    await expect(chat.say()).rejects.toThrow(CUT);
    expect(fetch).not.toHaveBeenCalled();
  });
});

it('Anthropic goes on after a paused turn', async () => {
  const chat = createChat('Anthropic', [{ text: 'Searching.', end: 'paused' }, write('>'), DONE]);
  await chat.say();
  chat.expectList('>');
});

it('Gemini 3 refuses a made-up call in the turn under way', async () => {
  const madeUp = [
    { role: 'user', parts: [{ text: 'So far…' }] },
    { role: 'model', parts: [{ functionCall: { name: 'TodoWrite', args: { todos: [] } } }] },
    { role: 'user', parts: [{ functionResponse: { name: 'TodoWrite', response: { output: 'Saved' } } }] },
  ];
  const { client } = mockGemini([DONE]);
  await expect(client.models.generateContentStream({ model: 'mock', contents: madeUp })).rejects.toThrow(/Signature/);
});
