// Runs the snippets of wiring.md that loops.test.ts does not. Those for `useChat` run in a browser, in e2e/.
import { agent as acpAgent, methods } from '@agentclientprotocol/sdk';
import { Annotation, START, StateGraph } from '@langchain/langgraph';
import { parseJsonEventStream, readUIMessageStream, uiMessageChunkSchema } from 'ai';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTodoFeed, createTodoStore } from 'todo-panel';
import { todosFromMessages } from 'todo-panel/ai-sdk';
import { callEvents, resultEvent } from '../mocks/ag-ui.ts';
import { mockAgent, mockLanguageModel } from '../mocks/clients.ts';
import { tasks } from '../mocks/plans.ts';
import { startRealAgent } from '../mocks/real-agent.ts';
import { FAILURE } from '../mocks/reply.ts';
import { cutWrite, DONE, searchCall, stubSearch, write } from '../mocks/script.ts';
import { watchLists } from '../mocks/watch.ts';
import * as acp from './snippets/acp.ts';
import * as agUiTool from './snippets/ag-ui-browser-tool.ts';
import * as agUi from './snippets/ag-ui.ts';
import { respond } from './snippets/ai-sdk-route.ts';
import * as claudeAgent from './snippets/claude-agent.ts';
import * as langgraph from './snippets/langgraph.ts';
import { runTurn } from './snippets/loop.ts';

const atRest = (marks) => ({ todos: tasks(marks), idle: true });
const withSearch = ({ calls }) => ({ calls: [...calls, searchCall()] });

beforeEach(() => void stubSearch());
afterEach(() => vi.unstubAllGlobals());

describe("the AI SDK's route", () => {
  /** Does what `useChat` does. */
  function createChat(replies) {
    const { client, requests } = mockLanguageModel(replies);
    const messages = [];
    async function say(signal) {
      messages.push({ role: 'user', parts: [{ type: 'text', text: 'Go' }] });
      const { body } = await respond(client, messages, signal);
      const chunks = parseJsonEventStream({ stream: body, schema: uiMessageChunkSchema });
      const stream = chunks.pipeThrough(new TransformStream({ transform: ({ value }, out) => out.enqueue(value) }));
      const at = messages.length;
      for await (const message of readUIMessageStream({ stream })) messages[at] = message;
      return todosFromMessages(messages, { status: 'ready' });
    }
    return { say, requests };
  }

  it("runs the app's tool beside ours, and reminds once", async () => {
    const { say, requests } = createChat([withSearch(write('..')), write('>.'), DONE]);
    expect(await say()).toEqual(atRest('>.'));
    expect(JSON.stringify(requests[2])).toContain('Found');
    expect(JSON.stringify(requests[2]).split('<system-reminder>')).toHaveLength(2);
  });

  it.each([
    ['an empty reply', [{}]],
    ['a cut call', [cutWrite('x>..'), DONE]],
    ['the step limit', Array.from({ length: 49 }, () => write('>...'))],
  ])('loses no task to %s, and can go on', async (_, replies) => {
    const { say } = createChat([write('>...'), ...replies, write('xx'), DONE]);
    expect(await say()).toEqual(atRest('>...'));
    expect(await say()).toEqual(atRest('xx'));
  });

  it("can go on after an abort in the app's tool", async () => {
    const { say, requests } = createChat([withSearch(write('>.')), write('xx'), DONE]);
    await say(stubSearch({ aborts: true }));
    expect(requests).toHaveLength(1);
    expect(await say()).toEqual(atRest('xx'));
  });
});

describe('AG-UI', () => {
  const eventsOf = ({ calls = [] }) => calls.flatMap((call) => [...callEvents(call)]);

  async function watched(events, state) {
    const { client } = mockAgent([events]);
    if (state) client.setState(state);
    const feed = createTodoFeed();
    agUi.watch(client, feed);
    await client.runAgent();
    return feed.getSnapshot();
  }

  function createChat(runs) {
    const { client, requests } = mockAgent(runs);
    const store = createTodoStore();
    function say(signal = new AbortController().signal) {
      client.addMessage({ id: crypto.randomUUID(), role: 'user', content: 'Go' });
      return runTurn(store, (run) => agUiTool.step(run, client, signal));
    }
    return { say, requests, store };
  }

  it("shows a backend's calls", async () => {
    const reply = write('>.');
    expect(await watched([...eventsOf(reply), resultEvent(reply.calls[0].id, 'Done')])).toEqual(atRest('>.'));
  });

  it("shows the agent's state, as it was stored and after a delta", async () => {
    const delta = [{ op: 'replace', path: '/todos/0/status', value: 'completed' }];
    expect(await watched([], { todos: tasks('>.') })).toEqual(atRest('>.'));
    expect(await watched([{ type: 'STATE_DELTA', delta }], { todos: tasks('>.') })).toEqual(atRest('x.'));
  });

  it("runs our tool and the app's in the browser", async () => {
    const { say, requests, store } = createChat([withSearch(write('>.')), write('>>'), DONE].map(eventsOf));
    const rests = [];
    store.subscribe(({ idle }) => idle && rests.push(requests.length));
    await say();
    expect(rests).toEqual([3]);
    expect(store.getSnapshot()).toEqual(atRest('>.'));
    expect(JSON.stringify(requests[2].messages)).toMatch(/Found.*Error: 2 tasks/);
  });

  it('throws at RUN_ERROR, runs none of its calls, and can go on', async () => {
    const failing = [...eventsOf(withSearch(write('x>'))), { type: 'RUN_ERROR', message: FAILURE }];
    const { say, requests, store } = createChat([eventsOf(write('>.')), failing, []]);
    await expect(say()).rejects.toThrow(FAILURE);
    expect(requests).toHaveLength(2);
    expect(fetch).not.toHaveBeenCalled();
    await say();
    expect(store.getSnapshot()).toEqual(atRest('>.'));
  });

  it('drops a half-written call when it is aborted', async () => {
    const { say, store } = createChat([write('>...'), write('x>..'), DONE].map(eventsOf));
    const controller = new AbortController();
    store.subscribe(({ todos }) => todos[0]?.status === 'completed' && controller.abort());
    await expect(say(controller.signal)).rejects.toThrow(/abort/i);
    await say();
    expect(store.getSnapshot()).toEqual(atRest('>...'));
  });

  it("can go on after an abort in the app's tool", async () => {
    const { say, store } = createChat([eventsOf(withSearch(write('>.'))), []]);
    await expect(say(stubSearch({ aborts: true }))).rejects.toThrow(/abort/);
    await say();
    expect(store.getSnapshot()).toEqual(atRest('>.'));
  });
});

it("the Claude Agent SDK's real agent fills a feed, live and after a reload", async () => {
  const call = (name, input) => ({ calls: [{ id: `toolu_${name}`, name, args: JSON.stringify(input) }] });
  const agent = await startRealAgent([
    call('TaskCreate', { subject: 'Pack', description: 'Pack the tent' }),
    call('TaskUpdate', { taskId: '1', status: 'in_progress' }),
  ]);
  onTestFinished(agent.close);
  const [feed, reloaded, kept] = [createTodoFeed(), createTodoFeed(), []];
  await claudeAgent.runTurn(feed, kept, 'Go', agent.options);
  claudeAgent.reload(reloaded, JSON.parse(JSON.stringify(kept)));
  for (const each of [feed, reloaded])
    expect(each.getSnapshot()).toMatchObject({ todos: tasks('>', [['Pack']]), idle: true });
});

it("a feed follows LangGraph's state in the default stream mode", async () => {
  const graph = new StateGraph(Annotation.Root({ todos: Annotation(), job: Annotation() }))
    .addSequence({ plan: () => ({ todos: tasks('>.') }), work: () => ({ todos: tasks('x>') }) })
    .addEdge(START, 'plan')
    .compile();
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  await langgraph.watch(feed, await graph.stream({ job: 'Go' }));
  expect(lists).toEqual([tasks('>.'), tasks('x>')]);
  expect(feed.getSnapshot().idle).toBe(true);
});

it('each ACP session has its own feed', async () => {
  const [up, down] = [new TransformStream(), new TransformStream()];
  const feeds = { a: createTodoFeed(), b: createTodoFeed() };
  acp.createClient((id) => feeds[id]).connect({ readable: down.readable, writable: up.writable });
  const peer = acpAgent({ name: 'agent' }).connect({ readable: up.readable, writable: down.writable });
  const entries = [{ content: 'Pack', status: 'in_progress', priority: 'high' }];
  const update = { sessionUpdate: 'plan_update', plan: { type: 'items', planId: 'p', entries } };
  await peer.client.notify(methods.client.session.update, { sessionId: 'b', update });
  await expect.poll(() => feeds.b.getSnapshot().todos, { timeout: 30_000 }).toEqual(tasks('>', [['Pack']]));
  expect(feeds.a.getSnapshot().todos).toEqual([]);
});
