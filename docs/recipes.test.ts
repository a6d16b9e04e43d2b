// Runs the snippets of recipes.md. Those that draw run in a browser, in e2e/.
import { agent, client as acpClient, methods } from '@agentclientprotocol/sdk';
import { Annotation, START, StateGraph } from '@langchain/langgraph';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { expect, it, vi } from 'vitest';
import { createTodoFeed, createTodoStore } from 'todo-panel';
import { toCalls } from 'todo-panel/anthropic';
import { tasks } from '../mocks/plans.ts';
import { watchLists } from '../mocks/watch.ts';
import { onSessionUpdate } from './snippets/acp.ts';
import { compact } from './snippets/compact.ts';
import { watch } from './snippets/langgraph.ts';
import { server } from './snippets/mcp.ts';
import { clear, write } from './snippets/own-write.ts';
import { pageFrom, show } from './snippets/paged.ts';
import { createTool, receive } from './snippets/server-tool.ts';

function planned() {
  const [store, history] = [createTodoStore(), [{ role: 'user', content: 'Go' }]];
  write(store, history, tasks('x>'));
  return { store, history };
}

function reloaded(history) {
  const store = createTodoStore();
  store.restore(toCalls(history));
  return store.getSnapshot();
}

it("a feed shows what a server's tool accepts", () => {
  const feed = createTodoFeed();
  const tool = createTool((data) => receive(feed, data));
  for (const marks of ['>.', '>>']) tool.execute(tasks(marks));
  expect(feed.getSnapshot().todos).toEqual(tasks('>.'));
});

it("a feed follows LangGraph's state", async () => {
  const graph = new StateGraph(Annotation.Root({ todos: Annotation(), job: Annotation() }))
    .addSequence({ plan: () => ({ todos: tasks('>') }), finish: () => ({ todos: tasks('x') }) })
    .addEdge(START, 'plan')
    .compile();
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  await watch(feed, await graph.stream({ job: 'Go' }, { streamMode: 'values' }));
  expect(lists).toEqual([tasks('>'), tasks('x')]);
});

it('a feed follows an ACP plan', async () => {
  const [up, down, feed] = [new TransformStream(), new TransformStream(), createTodoFeed()];
  const { update } = methods.client.session;
  acpClient({ name: 'app' })
    .onNotification(update, ({ params }) => onSessionUpdate(feed, params))
    .connect({ readable: down.readable, writable: up.writable });
  const peer = agent({ name: 'agent' }).connect({ readable: up.readable, writable: down.writable });
  const entries = [{ content: 'Pack', status: 'in_progress', priority: 'high' }];
  await peer.client.notify(update, { sessionId: 's', update: { sessionUpdate: 'plan', entries } });
  await vi.waitFor(() => expect(feed.getSnapshot().todos).toEqual(tasks('>', [['Pack']])));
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
  const { store, history } = planned();
  clear(store, history);
  expect([store.getSnapshot().todos, reloaded(history).todos]).toEqual([[], []]);
});

it('a compacted history keeps the list', () => {
  expect(reloaded(compact(planned().store, 'So far…')).todos).toEqual(tasks('x>'));
});

it('a page with no write shows the list from before it', () => {
  const feed = createTodoFeed();
  show(feed, pageFrom([...planned().history, { role: 'user', content: 'Thanks' }], 3));
  expect(feed.getSnapshot().todos).toEqual(tasks('x>'));
});
