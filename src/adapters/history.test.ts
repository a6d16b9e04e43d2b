// For any conversation, through each real SDK: the live list is the right one, and so is the restored one.
import { query } from '@anthropic-ai/claude-agent-sdk';
import fc from 'fast-check';
import { it, expect } from 'vitest';
import { callEvents, resultEvent } from '../../mocks/ag-ui.ts';
import { anthropicEvents } from '../../mocks/anthropic.ts';
import { callMessage, END, mockProcess, resultMessage } from '../../mocks/claude-agent.ts';
import { mockAgent, mockAnthropic, mockChat, mockGemini, mockResponses } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { collectReply } from '../../demo/wiring/collect-reply.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import * as agUi from './ag-ui.ts';
import * as anthropic from './anthropic.ts';
import * as claudeAgent from './claude-agent.ts';
import * as gemini from './gemini.ts';
import * as openaiChat from './openai-chat.ts';
import * as openai from './openai.ts';

const anyCall = fc.record({
  id: fc.constantFrom('call_0', 'call_0', 'call_1', ''),
  name: fc.constantFrom('TodoWrite', 'TodoWrite', 'search'),
  marks: fc.stringMatching(/^[x>.]{0,4}$/),
  text: fc.constantFrom('Plain', 'A "}" and }]}', '計画 🧭'),
});

const anyReply = fc
  .record({
    calls: fc.array(anyCall, { maxLength: 3 }),
    sizes: fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 3 }),
    keptShare: fc.oneof({ weight: 4, arbitrary: fc.constant(1) }, fc.double({ min: 0.1, max: 0.99, noNaN: true })),
    answered: fc.constantFrom(true, true, true, false),
    quirks: fc.record({
      index: fc.constantFrom(undefined, 'missing', 'zero'),
      id: fc.constantFrom(undefined, 'missing', 'repeated'),
      saysStop: fc.boolean(),
    }),
  })
  .map(({ calls, keptShare, ...reply }) => ({
    ...reply,
    cut: keptShare < 1,
    calls: calls.map(({ id, name, marks, text }, at) => {
      const todos = tasks(marks, [[text]]);
      const whole = JSON.stringify({ todos });
      const args = at === calls.length - 1 ? whole.slice(0, whole.length * keptShare) : whole;
      return { id, name, todos, whole, args, good: args === whole && marks.split('>').length <= 2 };
    }),
  }));

/** Our results, with one for each other tool, in the order of the calls. */
const inOrder = ({ calls }, ours, other) =>
  calls.map((call) => (call.name === 'TodoWrite' ? ours.shift() : other(call)));
const outcome = ({ good }) => (good ? 'Done' : 'Error: no');

/** Each plays one reply into a feed, and returns the messages of the model and those that answer them. */
const STACKS = {
  async anthropic(store, reply) {
    const stream = mockAnthropic([reply]).client.messages.stream({ model: 'mock', max_tokens: 1, messages: [] });
    const message = await stream.on('streamEvent', anthropic.follow(store)).finalMessage();
    const other = ({ id }) => ({ type: 'tool_result', tool_use_id: id, content: 'Done' });
    return [[message], () => [{ role: 'user', content: inOrder(reply, anthropic.answer(store, message), other) }]];
  },
  async openai(store, reply) {
    const onEvent = openai.follow(store);
    let event;
    for await (event of await mockResponses([reply]).client.responses.create({ stream: true })) onEvent(event);
    const other = ({ id }) => ({ type: 'function_call_output', call_id: id, output: 'Done' });
    return [event.response.output, () => inOrder(reply, openai.answer(store, event.response), other)];
  },
  async openaiChat(store, reply) {
    const chunks = await mockChat([reply], reply.quirks).client.chat.completions.create({ stream: true });
    const choice = await collectReply(chunks, openaiChat.follow(store), () => {});
    const other = (call) => ({
      role: 'tool',
      tool_call_id: choice.message.tool_calls[reply.calls.indexOf(call)].id,
      content: 'Done',
    });
    return [[choice.message], () => inOrder(reply, openaiChat.answer(store, { choices: [choice] }), other)];
  },
  async gemini(store, reply) {
    const { client } = mockGemini([{ ...reply, calls: reply.calls.map((call) => ({ ...call, args: call.whole })) }]);
    const [onChunk, content] = [gemini.follow(store), { role: 'model', parts: [] }];
    let chunk;
    for await (chunk of await client.models.generateContentStream({ model: 'mock', contents: 'Go' })) {
      onChunk(chunk);
      content.parts.push(...chunk.candidates[0].content.parts);
    }
    const candidates = [{ ...chunk.candidates[0], content }];
    const other = ({ name }) => ({ functionResponse: { name, response: { output: 'Done' } } });
    return [[content], () => [{ role: 'user', parts: inOrder(reply, gemini.answer(store, { candidates }), other) }]];
  },
  async agUi(feed, { calls: given, sizes, answered }) {
    // The client keeps one call for each id.
    const calls = given.map((call, at) => ({ ...call, id: `call_${at}` }));
    const results = answered ? calls.map((call) => resultEvent(call.id, outcome(call))) : [];
    const { client } = mockAgent([[...calls.flatMap((call) => [...callEvents(call, sizes)]), ...results]]);
    const onEvent = agUi.follow(feed);
    await client.runAgent({}, { onEvent: ({ event }) => onEvent(event) });
    return byRole(client.messages, ({ role }) => role === 'tool');
  },
  async claudeAgent(feed, reply) {
    const messages = [
      ...[...anthropicEvents(reply)].map((event) => ({ type: 'stream_event', event })),
      ...reply.calls.map(({ id, name, whole }) => callMessage(id, name, JSON.parse(whole))),
      ...(reply.answered ? reply.calls.map((call) => resultMessage(call.id, outcome(call))) : []),
      END,
    ];
    const [onMessage, seen] = [claudeAgent.follow(feed), []];
    for await (const message of query({
      prompt: 'Go',
      options: { spawnClaudeCodeProcess: () => mockProcess(messages) },
    })) {
      onMessage(message);
      if (message.message) seen.push(message);
    }
    return byRole(seen, ({ type }) => type === 'user');
  },
};

const byRole = (messages, isResult) => [messages.filter((each) => !isResult(each)), () => messages.filter(isResult)];

it.each([
  ['anthropic', anthropic, createTodoStore],
  ['openai', openai, createTodoStore],
  ['openaiChat', openaiChat, createTodoStore],
  ['gemini', gemini, createTodoStore],
  ['agUi', agUi, createTodoFeed],
  ['claudeAgent', claudeAgent, createTodoFeed],
])('%s shows the last accepted list, live and from any prefix of the history', async (name, { toCalls }, create) => {
  function restored(history) {
    const feed = create();
    feed.restore(toCalls(history));
    return feed.getSnapshot().todos;
  }

  const property = fc.asyncProperty(fc.array(anyReply, { maxLength: 6 }), async (replies) => {
    const [live, history] = [create(), []];
    let expected = [];
    for (const reply of replies) {
      const [messages, answer] = await STACKS[name](live, reply);
      for (const message of messages) {
        history.push(message);
        expect(restored(history)).toEqual(expected);
      }
      if (reply.answered && reply.calls.length) {
        const writes = reply.calls.filter((call) => call.good && call.name === 'TodoWrite');
        const possible = [expected, ...writes.map(({ todos }) => todos)];
        expected = possible.at(-1);
        // With only some of their results, parallel calls that share an id cannot be told apart.
        const distinct = new Set(reply.calls.map(({ id }) => id)).size === reply.calls.length;
        const prefixes = answer().map((message) => history.slice(0, history.push(message)));
        for (const prefix of distinct ? prefixes : []) expect(possible).toContainEqual(restored(prefix));
      } else {
        live.stop();
      }
      expect(live.getSnapshot().todos).toEqual(expected);
      expect(restored(history)).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 250 });
});
