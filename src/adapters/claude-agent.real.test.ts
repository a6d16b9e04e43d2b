// The SDK's real agent on a scripted model. Its own TaskList says what the list should be.
import { getSessionMessages, query } from '@anthropic-ai/claude-agent-sdk';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { startRealAgent } from '../../mocks/real-agent.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed } from '../index.ts';
import { follow, toCalls } from './claude-agent.ts';

let agent, feed, kept, session;

beforeEach(async () => {
  agent = await startRealAgent();
  agent.options.env.CLAUDE_CODE_ENABLE_TODO_TOOLS = '1';
  vi.stubEnv('CLAUDE_CONFIG_DIR', agent.home);
  feed = createTodoFeed();
  kept = [];
  session = undefined;
});
afterEach(() => agent.close());

const call = (name, input) => ({ id: `toolu_${crypto.randomUUID()}`, name, args: JSON.stringify(input) });
const create = (...subjects) => ({
  calls: subjects.map((subject) => call('TaskCreate', { subject, description: 'More' })),
});
const update = (status, ...ids) => ({ calls: ids.map((taskId) => call('TaskUpdate', { taskId, status })) });
const rowsOf = (list) => list.map(({ id, status, content, subject }) => `${id} ${status} ${content ?? subject}`);

async function messagesOf(prompt, replies, options) {
  agent.replies.push(...replies);
  const messages = [];
  for await (const message of query({ prompt, options: { ...agent.options, resume: session, ...options } }))
    messages.push(message);
  session = messages.at(-1).session_id;
  return messages;
}

async function turn(replies, { prompt = 'Go', ...options } = {}) {
  const messages = await messagesOf(prompt, replies, { includePartialMessages: true, ...options });
  messages.forEach(follow(feed.run()));
  kept.push(...messages);
}

/** The agent's tasks from `firstId` on, asked for in a turn that the feed does not hear. */
async function expectAgentsList(count, firstId = 1) {
  const messages = await messagesOf('List them', [{ calls: [call('TaskList', {})] }]);
  const { tasks: listed } = messages.find((message) => message.tool_use_result).tool_use_result;
  const expected = rowsOf(listed.filter(({ id }) => id >= firstId).sort((a, b) => a.id - b.id));
  expect(expected).toHaveLength(count);
  expect(rowsOf(feed.getSnapshot().todos)).toEqual(expected);

  const reloaded = createTodoFeed();
  reloaded.restore(JSON.parse(JSON.stringify(toCalls(kept))));
  expect(reloaded.getSnapshot()).toEqual(feed.getSnapshot());
}

it('follows odd arguments as the agent repairs or refuses them', async () => {
  const creates = [{ title: 'Pack' }, { description: 'Ship' }, { task: { subject: 'Bill', description: 'More' } }];
  const updates = [
    { task_id: '1', status: 'in_progress' },
    { taskId: '2', status: 'done' },
    { taskId: '3', subject: 'Send the bill' },
    { taskId: '9', status: 'completed' },
  ];
  await turn([
    { calls: creates.map((input) => call('TaskCreate', { description: 'More', ...input })) },
    { calls: updates.map((input) => call('TaskUpdate', input)) },
  ]);
  await expectAgentsList(3);
});

it('resumes after a compaction', async () => {
  await turn([create('Pack', 'Ship'), update('in_progress', '1')]);
  await turn([{ text: '<summary>Packing.</summary>' }], { prompt: '/compact' });
  await turn([update('completed', '1'), create('Bill')]);
  const stored = await getSessionMessages(session);
  expect(stored[0].isCompactSummary).toBe(true);
  feed.restore(toCalls(stored));
  await expectAgentsList(3);
});

it('starts again in a fork', async () => {
  await turn([create('Pack', 'Ship', 'Bill'), update('completed', '1', '2')]);
  await turn([create('Unpack', 'Wash')], { forkSession: true });
  await expectAgentsList(2);
});

it("takes a subagent's update", async () => {
  const input = { description: 'Pack', prompt: 'Pack', subagent_type: 'general-purpose', run_in_background: false };
  await turn([create('Pack', 'Ship'), { calls: [call('Agent', input)] }, update('completed', '1')]);
  expect(kept.some((message) => message.parent_tool_use_id)).toBe(true);
  await expectAgentsList(2);
});

it('shows a second plan without the first', async () => {
  await turn([create('Pack', 'Ship'), update('completed', '1', '2')]);
  await turn([create('Unpack', 'Wash'), { calls: [call('TaskList', {})] }]);
  await expectAgentsList(2, 3);
});

it('streams the rows of TodoWrite, and comes to rest', async () => {
  agent.options.env.CLAUDE_CODE_ENABLE_TASKS = '0';
  const lists = watchLists(feed);
  await turn([{ calls: [call('TodoWrite', { todos: tasks('>.') })] }]);
  expect(lists).toEqual([tasks('>'), tasks('>.')]);
  expect(feed.getSnapshot().idle).toBe(true);
});
