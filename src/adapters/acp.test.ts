import { agent, client, methods } from '@agentclientprotocol/sdk';
import { expect, it, vi } from 'vitest';
import { createTodoFeed } from '../index.ts';
import { follow } from './acp.ts';

const todos = [{ content: 'Pack', status: 'in_progress' }];
const entries = [{ ...todos[0], priority: 'high' }];
const updated = { sessionUpdate: 'plan_update', plan: { type: 'items', planId: 'p', entries } };

/** Sends the updates over the SDK's own connection. Each is heard in a run of its own. */
async function listAfter(...updates) {
  const [up, down, feed] = [new TransformStream(), new TransformStream(), createTodoFeed()];
  const { update: method } = methods.client.session;
  const onUpdate = vi.fn(({ params }) => follow(feed.run())(params));
  client({ name: 'app' }).onNotification(method, onUpdate).connect({ readable: down.readable, writable: up.writable });
  const peer = agent({ name: 'agent' }).connect({ readable: up.readable, writable: down.writable });
  for (const update of updates) await peer.client.notify(method, { sessionId: 's', update });
  await vi.waitFor(() => expect(onUpdate).toHaveBeenCalledTimes(updates.length), { timeout: 30_000 });
  return feed.getSnapshot().todos;
}

it('shows a plan', async () => expect(await listAfter({ sessionUpdate: 'plan', entries })).toEqual(todos));

it('shows an updated plan', async () => expect(await listAfter(updated)).toEqual(todos));

it('keeps the list beside a plan that is a document', async () => {
  const plan = { type: 'markdown', planId: 'notes', content: '# Notes' };
  const removed = { sessionUpdate: 'plan_removed', planId: 'notes' };
  expect(await listAfter(updated, { sessionUpdate: 'plan_update', plan }, removed)).toEqual(todos);
});

it('empties the list when its plan is removed', async () => {
  expect(await listAfter(updated, { sessionUpdate: 'plan_removed', planId: 'p' })).toEqual([]);
});
