// Runs the snippets of recipes.md. Those that draw run in a browser, in e2e/, and the summary is in loops.test.ts.
import { Agent } from '@mariozechner/pi-agent-core';
import { getModel, streamAnthropic } from '@mariozechner/pi-ai';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { Codex } from '@openai/codex-sdk';
import { createOpencodeClient } from '@opencode-ai/sdk';
import { EventSource } from 'eventsource';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createTodoFeed, createTodoStore } from 'todo-panel';
import { toCalls } from 'todo-panel/anthropic';
import { mockAnthropic } from '../mocks/clients.ts';
import { tasks } from '../mocks/plans.ts';
import { FAILURE, writeCall } from '../mocks/reply.ts';
import { cutWrite, DONE, write } from '../mocks/script.ts';
import { STEPS } from '../mocks/steps.ts';
import { watchLists } from '../mocks/watch.ts';
import { clear } from './snippets/clear.ts';
import * as codex from './snippets/codex.ts';
import { server } from './snippets/mcp.ts';
import * as opencode from './snippets/opencode.ts';
import { pageFrom, show } from './snippets/paged.ts';
import * as pi from './snippets/pi.ts';
import * as serverTool from './snippets/server-tool.ts';

const planned = () => [
  { role: 'user', content: 'Go' },
  ...STEPS.anthropic('TodoWrite', { todos: tasks('x>') }, 'Saved'),
];
const until = (feed, snapshot) => vi.waitFor(() => expect(feed.getSnapshot()).toEqual(snapshot), { timeout: 30_000 });

/** A response of server-sent events that stays open. */
function openStream() {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const response = new Response(readable, { headers: { 'content-type': 'text/event-stream' } });
  return { response, send: (text) => void writer.write(text) };
}

afterEach(() => vi.unstubAllGlobals());

it("a feed shows what a server's tool accepts, and rests when the run ends", async () => {
  const { response, send } = openStream();
  const events = new EventSource('http://127.0.0.1', { fetch: async () => response });
  const feed = createTodoFeed();
  serverTool.watch(feed, events);
  const tool = serverTool.createTool(send);
  for (const marks of ['>.', '>>']) tool.execute(tasks(marks));
  await until(feed, { todos: tasks('>.'), idle: false });
  send(serverTool.DONE);
  await until(feed, { todos: tasks('>.'), idle: true });
  events.close();
});

it('a feed follows one opencode session, from its stored list on', async () => {
  const { response, send } = openStream();
  const emit = (type, properties) => send(`data: ${JSON.stringify({ type, properties })}\n\n`);
  // The SDK's event stream uses the global `fetch`, whatever the client was given.
  const answers = { '/event': response, '/session/ours/todo': Response.json(tasks('>.')) };
  vi.stubGlobal('fetch', async (request) => answers[new URL(request.url ?? request).pathname]);
  const feed = createTodoFeed();
  const controller = new AbortController();
  const watching = opencode.watch(
    feed,
    createOpencodeClient({ baseUrl: 'http://127.0.0.1' }),
    'ours',
    controller.signal,
  );

  emit('server.connected', {});
  await until(feed, { todos: tasks('>.'), idle: true });
  emit('todo.updated', { sessionID: 'ours', todos: tasks('x>') });
  emit('todo.updated', { sessionID: 'other', todos: tasks('...') });
  emit('session.idle', { sessionID: 'other' });
  await until(feed, { todos: tasks('x>'), idle: false });
  emit('session.idle', { sessionID: 'ours' });
  await until(feed, { todos: tasks('x>'), idle: true });
  controller.abort();
  await watching;
});

it("a feed follows Codex's list, and a failed turn throws", async () => {
  const item = (completed) => ({ id: 'item_0', type: 'todo_list', items: [{ text: 'Pack', completed }] });
  const events = [
    { type: 'item.started', item: item(false) },
    { type: 'item.updated', item: item(true) },
    { type: 'turn.failed', error: { message: FAILURE } },
  ];
  const thread = new Codex({ codexPathOverride: 'mocks/codex.js' }).startThread();
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const lines = events.map((event) => JSON.stringify(event)).join('\n');
  await expect(codex.runTurn(feed, thread, lines)).rejects.toThrow(FAILURE);
  expect(lists).toEqual([tasks('.', [['Pack']]), tasks('x', [['Pack']])]);
  expect(feed.getSnapshot().idle).toBe(true);
});

describe('pi', () => {
  /** Plays the replies, and checks the list live and after a reload. Returns each list that was shown. */
  async function expectList(replies, todos) {
    const { client } = mockAnthropic([...replies, DONE]);
    const agent = new Agent({
      initialState: { model: getModel('anthropic', 'claude-sonnet-4-5') },
      streamFn: (model, context) => streamAnthropic(model, context, { client }),
    });
    const store = createTodoStore();
    const lists = watchLists(store);
    pi.connect(agent, store);
    await agent.prompt('Go');
    expect(agent.state.errorMessage).toBeUndefined();

    const reloaded = createTodoStore();
    pi.reload(reloaded, JSON.parse(JSON.stringify(agent.state.messages)));
    for (const each of [store, reloaded]) expect(each.getSnapshot()).toEqual({ todos, idle: true });
    return lists;
  }

  it('streams whole rows', async () => {
    expect(await expectList([write('>..')], tasks('>..'))).toEqual([tasks('>'), tasks('>.'), tasks('>..')]);
  });

  it('loses no task to a refused or cut call', () =>
    expectList([write('>...'), write('>>'), cutWrite('x>..')], tasks('>...')));

  it('repairs a call', () => expectList([{ calls: [writeCall('- [x] Pack')] }], tasks('x', [['Pack']])));
});

it('an MCP client finds the tool, and is repaired or refused', async () => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1.0.0' });
  await Promise.all([server.connect(far), client.connect(near)]);
  const [{ name }] = (await client.listTools()).tools;
  expect(await client.callTool({ name, arguments: { todos: '- [ ] Pack' } })).toMatchObject({ isError: false });
  expect(await client.callTool({ name, arguments: { todos: tasks('>>') } })).toMatchObject({ isError: true });
});

it('a cleared list stays clear after a reload', () => {
  const history = planned();
  const store = createTodoStore();
  store.restore(toCalls(history));
  const lists = watchLists(store);
  clear(store, history);
  store.restore(toCalls(history));
  expect(lists).toEqual([[]]);
});

it('a page with no write shows the list from before it', () => {
  const feed = createTodoFeed();
  show(feed, pageFrom([...planned(), { role: 'user', content: 'Thanks' }], 3));
  expect(feed.getSnapshot().todos).toEqual(tasks('x>'));
});
