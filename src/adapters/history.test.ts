// For any conversation, through each real SDK: the live list is the right one, and so is the restored one.
import { Agent, OpenAIResponsesModel, Runner, tool } from '@openai/agents';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callEvents, resultEvent } from '../../mocks/ag-ui.ts';
import { anthropicEvents } from '../../mocks/anthropic.ts';
import { callMessage, END, resultMessage } from '../../mocks/claude-agent.ts';
import { mockAgent, mockAnthropic, mockChat, mockGemini, mockResponses } from '../../mocks/clients.ts';
import { interactionEvents, mockInteractions } from '../../mocks/gemini-interactions.ts';
import { chatChunks } from '../../mocks/openai-chat.ts';
import { responsesEvents } from '../../mocks/openai.ts';
import { tasks } from '../../mocks/plans.ts';
import { collectReply } from '../../demo/wiring/collect-reply.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import * as agUi from './ag-ui.ts';
import * as anthropic from './anthropic.ts';
import * as claudeAgent from './claude-agent.ts';
import * as geminiInteractions from './gemini-interactions.ts';
import * as gemini from './gemini.ts';
import * as openaiAgents from './openai-agents.ts';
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
  async geminiInteractions(store, reply) {
    const onEvent = geminiInteractions.follow(store);
    let event;
    for await (event of await mockInteractions([reply]).client.interactions.create({
      model: 'mock',
      input: 'Go',
      stream: true,
    }))
      onEvent(event);
    const steps = reply.calls.map(({ id, name, whole }) => ({
      type: 'function_call',
      id,
      name,
      arguments: JSON.parse(whole),
    }));
    const other = ({ id, name }) => ({ type: 'function_result', call_id: id, name, result: 'Done' });
    return [steps, () => inOrder(reply, geminiInteractions.answer(store, { ...event.interaction, steps }), other)];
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
    messages.forEach(claudeAgent.follow(feed));
    return byRole(
      messages.filter(({ message }) => message),
      ({ type }) => type === 'user',
    );
  },
};

const byRole = (messages, isResult) => [messages.filter((each) => !isResult(each)), () => messages.filter(isResult)];

/** A new feed, given the calls as an app would send or store them. */
function reloaded(create, calls) {
  const feed = create();
  feed.restore(JSON.parse(JSON.stringify(calls)));
  return feed;
}

const listAfter = (before, { calls }) =>
  calls.findLast((call) => call.good && call.name === 'TodoWrite')?.todos ?? before;

it.each([
  ['anthropic', anthropic, createTodoStore],
  ['openai', openai, createTodoStore],
  ['openaiChat', openaiChat, createTodoStore],
  ['gemini', gemini, createTodoStore],
  ['geminiInteractions', geminiInteractions, createTodoStore],
  ['agUi', agUi, createTodoFeed],
  ['claudeAgent', claudeAgent, createTodoFeed],
])('%s shows the last accepted list, live and from any prefix of the history', async (name, { toCalls }, create) => {
  const restored = (history) => reloaded(create, toCalls(history)).getSnapshot().todos;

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

it('openaiAgents shows the last accepted list on a store, on a feed that watches, and restored', async () => {
  const property = fc.asyncProperty(fc.array(anyReply, { maxLength: 4 }), async (given) => {
    // The SDK runs each id once, and ends the run at a reply that has no calls or is cut off.
    const replies = given
      .filter(({ calls }) => calls.length)
      .map(({ calls, sizes }, step) => ({
        sizes,
        calls: calls.map((call, at) => ({ ...call, id: `call_${step}_${at}` })),
      }));
    const [store, feed] = [createTodoStore(), createTodoFeed()];
    const ours = openaiAgents.toTool(store.tool);
    const agent = new Agent({
      name: 'Planner',
      model: new OpenAIResponsesModel(mockResponses([...replies, { text: 'Done' }]).client, 'mock'),
      tools: [tool(ours), tool({ ...ours, name: 'search', execute: () => 'Done' })],
    });
    const result = await new Runner({ tracingDisabled: true }).run(agent, 'Go', { stream: true });
    const handlers = [store, feed].map(openaiAgents.follow);
    for await (const event of result) for (const onEvent of handlers) onEvent(event);

    const todos = replies.reduce(listAfter, []);
    for (const each of [store, feed, reloaded(createTodoFeed, openaiAgents.toCalls(result.history))])
      expect(each.getSnapshot()).toEqual({ todos, idle: true });
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

describe('with a mishap at any point of any reply', () => {
  const anyMishap = fc.record({
    kind: fc.constantFrom('none', 'stop', 'run', 'reload'),
    share: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const anyConversation = fc.tuple(fc.boolean(), fc.array(fc.tuple(anyReply, anyMishap), { maxLength: 6 }));

  function play(events, share, onEvent, mishap) {
    const at = Math.round(share * events.length);
    for (const event of events.slice(0, at)) onEvent(event);
    const nextHandler = mishap() ?? onEvent;
    for (const event of events.slice(at)) nextHandler(event);
  }

  it.each([
    ['anthropic', anthropic, anthropicEvents],
    ['openai', openai, responsesEvents],
    ['openaiChat', openaiChat, chatChunks],
    ['geminiInteractions', geminiInteractions, interactionEvents],
  ])("%s: a store's list is what its tool said, and an ended run changes nothing", (_, { follow }, toEvents) => {
    const property = fc.property(anyConversation, ([usesRuns, replies]) => {
      const store = createTodoStore();
      const history = [];
      for (const [reply, { kind, share }] of replies) {
        const before = history.at(-1)?.input ?? [];
        const run = usesRuns ? store.run() : store;
        const mishaps = { none() {}, stop: store.stop, run: store.run, reload: () => store.restore(history) };
        play([...toEvents(reply)], share, follow(run), () => void mishaps[kind]());

        const hasEnded = usesRuns && kind !== 'none';
        for (const { id, name, todos, good } of reply.calls.filter((call) => call.name === 'TodoWrite')) {
          // As an SDK's own runner does, with arguments that it has mended.
          expect(run.tool.execute({ todos }, id).ok).toBe(good && !hasEnded);
          if (good && !hasEnded) history.push({ id, name, state: 'complete', input: todos });
        }
        expect(store.getSnapshot().todos).toEqual(hasEnded ? before : listAfter(before, reply));
        if (hasEnded) expect(store.getSnapshot().idle).toBe(true);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
  });

  it('agUi: a feed takes each call that gets a good result', () => {
    const property = fc.property(anyConversation, ([usesRuns, replies]) => {
      let feed = createTodoFeed();
      let expected = [];
      const messages = [];
      for (const [reply, { kind, share }] of replies) {
        const calls = reply.calls.map((call, at) => ({ ...call, id: `call_${at}` }));
        const listen = () => agUi.follow(usesRuns ? feed.run() : feed);
        const onEvent = listen();
        for (const event of calls.flatMap((call) => [...callEvents(call, reply.sizes)])) onEvent(event);
        const toolCalls = calls.map(({ id, name, args }) => ({ id, function: { name, arguments: args } }));
        messages.push({ role: 'assistant', toolCalls });

        const keeping = (handler) => (event) => {
          handler(event);
          messages.push({ role: 'tool', ...event });
        };
        const results = reply.answered ? calls.map((call) => resultEvent(call.id, outcome(call))) : [];
        play(results, share, keeping(onEvent), () => {
          if (kind === 'stop') feed.stop();
          if (kind === 'reload') feed = reloaded(createTodoFeed, agUi.toCalls(messages));
          return keeping(listen());
        });
        feed.stop();
        if (reply.answered) expected = listAfter(expected, reply);
        expect(feed.getSnapshot().todos).toEqual(expected);
        expect(reloaded(createTodoFeed, agUi.toCalls(messages)).getSnapshot().todos).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
  });
});
