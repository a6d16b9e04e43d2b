// The core and the adapters in Node: how each entry point scales.
import { createTodoFeed, createTodoStore, type TodoCall, type TodoFeed } from 'todo-panel';
import * as agUi from 'todo-panel/ag-ui';
import * as aiSdk from 'todo-panel/ai-sdk';
import * as anthropic from 'todo-panel/anthropic';
import * as claudeAgent from 'todo-panel/claude-agent';
import * as gemini from 'todo-panel/gemini';
import * as geminiInteractions from 'todo-panel/gemini-interactions';
import * as openai from 'todo-panel/openai';
import * as openaiAgents from 'todo-panel/openai-agents';
import * as openaiChat from 'todo-panel/openai-chat';
import { callEvents, resultEvent } from '../mocks/ag-ui.ts';
import { anthropicEvents } from '../mocks/anthropic.ts';
import { interactionEvents } from '../mocks/gemini-interactions.ts';
import { geminiChunks } from '../mocks/gemini.ts';
import { chatChunks } from '../mocks/openai-chat.ts';
import { responsesEvents } from '../mocks/openai.ts';
import { writeCall, type MockCall } from '../mocks/reply.ts';
import { STEPS } from '../mocks/steps.ts';
import { median, plan } from './plan.ts';

interface Adapter {
  follow?: (feed: TodoFeed) => (event: never) => void;
  toCalls?: (history: never) => TodoCall[];
  withReminders?: (history: never) => unknown;
}

/** Builds an input of some size, and returns the work to measure on it. */
type Case = (size: number) => () => unknown;

const ADAPTERS: Record<keyof typeof STEPS, Adapter> = {
  anthropic,
  openai,
  openaiChat,
  openaiAgents,
  gemini,
  geminiInteractions,
  aiSdk,
  agUi,
  claudeAgent,
};
const EVENTS: Record<string, (call: MockCall) => Iterable<object>> = {
  anthropic: (call) => anthropicEvents({ calls: [call] }),
  openai: (call) => responsesEvents({ calls: [call] }),
  openaiChat: (call) => chatChunks({ calls: [call] }),
  gemini: (call) => geminiChunks({ calls: [call] }),
  geminiInteractions: (call) => interactionEvents({ calls: [call] }),
  openaiAgents: (call) => [
    { data: { type: 'response_started' } },
    ...[...responsesEvents({ calls: [call] })].map((event) => ({ data: { type: 'model', event } })),
    ...STEPS.openaiAgents(call.name, JSON.parse(call.args), 'Done').map((rawItem) => ({
      item: { rawItem: { ...rawItem, callId: call.id } },
    })),
  ],
  agUi: (call) => [...callEvents(call), resultEvent(call.id, 'Done')],
  claudeAgent: (call) => [
    ...[...anthropicEvents({ calls: [{ ...call, id: 'a' }] })].map((event) => ({ type: 'stream_event', event })),
    ...STEPS.claudeAgent(call.name, JSON.parse(call.args), 'Done'),
  ],
};

const times = <Item>(length: number, make: (n: number) => Iterable<Item>): Item[] =>
  Array.from({ length }, (_, n) => [...make(n)]).flat();
const smallPlan = (n: number): object => ({ todos: plan(7, n % 7) });

/** Two tasks that are created, worked on and finished. */
function taskPlan(n: number): object[] {
  const [first, second] = [2 * n + 1, 2 * n + 2];
  const update = (id: number, status: string): object[] =>
    STEPS.claudeAgent('TaskUpdate', { taskId: `${id}`, status }, `Updated task #${id}`);
  return [
    ...[first, second].flatMap((id) => STEPS.claudeAgent('TaskCreate', { subject: 'Step' }, `Task #${id} created`)),
    ...update(first, 'in_progress'),
    ...update(first, 'completed'),
    ...update(second, 'completed'),
  ];
}

function following({ follow }: Adapter, events: object[]): () => TodoFeed {
  return () => {
    const feed = createTodoFeed();
    (events as never[]).forEach(follow!(feed));
    if (!feed.getSnapshot().todos.length) throw new Error('The feed shows nothing.');
    return feed;
  };
}

const streamedCall =
  (name: keyof typeof STEPS): Case =>
  (size) =>
    following(ADAPTERS[name], [...EVENTS[name]!(writeCall(plan(size, 0), 'a'))]);

function* cases(): Generator<[label: string, small: number, make: Case]> {
  for (const [name, adapter] of Object.entries(ADAPTERS) as [keyof typeof STEPS, Adapter][]) {
    const { follow, toCalls, withReminders } = adapter;
    const onHistory =
      (use: (history: never) => unknown): Case =>
      (size) => {
        const history = times(size, (n) => STEPS[name]('TodoWrite', smallPlan(n), 'Done'));
        return () => use(history as never);
      };
    if (follow) {
      yield [`${name} follow, tasks in a call`, 100, streamedCall(name)];
      yield [
        `${name} follow, calls`,
        200,
        (size) =>
          following(
            adapter,
            times(size, (n) => EVENTS[name]!(writeCall(plan(7, n % 7), `${n}`))),
          ),
      ];
    }
    if (toCalls) yield [`${name} restore, calls`, 2000, onHistory((history) => restored(toCalls(history)))];
    if (withReminders) yield [`${name} withReminders, calls`, 2000, onHistory(withReminders)];
  }
  yield [
    'claudeAgent follow, TaskCreate calls',
    100,
    (size) =>
      following(
        claudeAgent,
        times(size, (n) => STEPS.claudeAgent('TaskCreate', { subject: `Step ${n}` }, `Task #${n} created`)),
      ),
  ];
  yield ['claudeAgent follow, plans of five Task calls', 200, (size) => following(claudeAgent, times(size, taskPlan))];
  yield [
    'aiSdk todosFromMessages, messages after the write',
    5000,
    (size) => {
      const write = { type: 'tool-TodoWrite', state: 'output-available', input: smallPlan(0) };
      const messages = times(size, (n) => [
        { role: 'assistant', parts: [n ? { ...write, type: 'tool-search' } : write] },
      ]);
      return () => aiSdk.todosFromMessages(messages, { status: 'streaming' });
    },
  ];
  yield [
    'execute, tasks',
    100,
    (size) => {
      const { args } = writeCall(plan(size, 0));
      return () => createTodoStore().tool.execute(args);
    },
  ];
}

function restored(calls: TodoCall[]): TodoFeed {
  const store = createTodoStore();
  store.restore(calls);
  return store;
}

async function time(work: () => unknown, rounds = 15): Promise<number> {
  const costs: number[] = [];
  while (costs.length < rounds) {
    const start = performance.now();
    await work();
    costs.push(performance.now() - start);
  }
  return median(costs);
}

/** The heap that the work's result holds on to, in kB, averaged over several results. */
function retained(work: () => unknown, copies = 10): number {
  const heap = (): number => (gc!(), process.memoryUsage().heapUsed);
  const before = heap();
  const results = Array.from({ length: copies }, work);
  return Math.max(0, heap() - before) / results.length / 1000;
}

console.log(
  '| entry point | sizes | ms | ms at 10× | growth | kB kept | kB kept at 10× |\n' + '| --- '.repeat(7) + '|',
);
for (const [label, size, make] of cases()) {
  const [small, large] = [make(size), make(10 * size)];
  await time(large, 3);
  const [a, b] = [await time(small), await time(large)];
  const memory = [small, large].map((work) => retained(work).toFixed(0));
  console.log(
    `| ${[label, `${size}, ${10 * size}`, a.toFixed(2), b.toFixed(2), (b / a).toFixed(1), ...memory].join(' | ')} |`,
  );
}
