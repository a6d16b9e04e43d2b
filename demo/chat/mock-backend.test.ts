// The scripted model, through the real Anthropic SDK and the demo's own loop.
import { createTodoStore } from 'todo-panel';
import { expect, it } from 'vitest';
import { anthropicFault } from '../../mocks/faults.ts';
import { STORIES } from '../model/stories.ts';
import { createMockBackend } from './mock-backend.ts';

const backend = createMockBackend(Infinity);
const BLOCKER = STORIES[0].prompt;

function createChat() {
  const store = createTodoStore();
  const history = [];
  const approvals = [];

  /** Runs a turn. It is stopped when `stopOn`, one of the run's handlers, is called. */
  async function say(content, { stopOn, isAllowed = true } = {}) {
    const controller = new AbortController();
    const options = {
      signal: controller.signal,
      onText() {},
      onRequest: (body) => expect(anthropicFault(JSON.parse(body))).toBeUndefined(),
      onTool() {},
      askApproval: async ({ target }) => approvals.push(target) && isAllowed,
      ...(stopOn && { [stopOn]: () => controller.abort() }),
    };
    history.push({ role: 'user', content });
    await backend.run(store, history, options).catch((error) => expect(stopOn, error.message).toBeDefined());
  }

  const texts = () => store.getSnapshot().todos.map(({ content }) => content);
  return { store, history, approvals, say, texts, lines: () => backend.toLines(history) };
}

it.each(['onTool', 'askApproval'])('leaves each call with a result when stopped in %s', async (stopOn) => {
  const { say, history, lines } = createChat();
  await say(BLOCKER, { stopOn });
  const [call, result] = history.slice(-2).map(({ content }) => content.at(-1));
  expect(result).toMatchObject({ type: 'tool_result', tool_use_id: call.id, is_error: true });
  expect(lines().at(-1).state).toBe('stopped');
});

it('asks again when it goes on from an approval that got no answer', async () => {
  const { say, approvals, lines } = createChat();
  await say(BLOCKER, { stopOn: 'askApproval' });
  await say('Continue.');
  expect(approvals).toEqual(['npm run migrate']);
  expect(lines().at(-1)).toContain('Done.');
});

it('cancels the task whose command is denied', async () => {
  const { say, history } = createChat();
  await say(BLOCKER, { isAllowed: false });
  const statuses = backend
    .toCalls(history)
    .flatMap(({ input }) => input.todos ?? [])
    .filter(({ content }) => content === 'Index orders by date')
    .map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set(['in_progress', 'cancelled']));
});

it('continues a job that was stopped before its first list, and not the one before it', async () => {
  const { say, texts, lines } = createChat();
  await say('Paint the fence', { stopOn: 'onTool' });
  await say('Mow the lawn', { stopOn: 'onText' });
  await say('Continue.', { stopOn: 'onText' });
  await say('Continue.');
  expect(texts()[0]).toContain('Mow the lawn');
  await say('Continue.');
  expect(lines().at(-1)).toBe('Nothing is left to do.');
});

it('continues a job after answering a question', async () => {
  const { say, lines } = createChat();
  await say('Paint the fence', { stopOn: 'onTool' });
  await say('Why?');
  await say('Go on');
  expect(lines().at(-1)).toContain('Finished.');
});

it.each([
  ['Fix the bug', 'Fix the bug'],
  ['Can you add dark mode?', 'add dark mode'],
  ['How about a search box?', 'a search box'],
  ['修复错误', '修复错误'],
  [`${'a'.repeat(59)}👩‍💻 and more`, `${'a'.repeat(59)}👩‍💻…`],
])('makes a plan of "%s"', async (prompt, job) => {
  const { say, texts } = createChat();
  await say(prompt);
  expect(texts()[0]).toBe(`Work out what “${job}” needs`);
});

it.each(['Hello!', 'What is the time?', '?'])('makes no plan of "%s"', async (prompt) => {
  const { say, texts, lines } = createChat();
  await say(prompt);
  expect(texts()).toEqual([]);
  expect(lines()).toEqual([expect.stringContaining('I cannot answer that')]);
});
