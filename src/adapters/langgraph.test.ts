import { Annotation, MemorySaver, START, StateGraph } from '@langchain/langgraph';
import { Client } from '@langchain/langgraph-sdk';
import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed } from '../index.ts';
import { follow } from './langgraph.ts';

const State = Annotation.Root({ todos: Annotation(), job: Annotation() });
const decoy = tasks('>', [['A task of the subagent']]);

function createGraph() {
  const subagent = new StateGraph(State)
    .addNode('plan', () => ({ todos: decoy }))
    .addEdge(START, 'plan')
    .compile();
  async function delegate() {
    await subagent.invoke({ job: 'Help' });
    return { job: 'Helped' };
  }
  return new StateGraph(State)
    .addSequence({ plan: () => ({ todos: tasks('>.') }), delegate, finish: () => ({ todos: tasks('x>') }) })
    .addEdge(START, 'plan')
    .compile({ checkpointer: new MemorySaver() });
}

async function listsOf(chunks) {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const onChunk = follow(feed);
  for await (const chunk of chunks) onChunk(chunk);
  return lists;
}

const MODES = [
  undefined,
  'values',
  'updates',
  'checkpoints',
  'tasks',
  'debug',
  ['values', 'updates', 'messages', 'debug'],
];

it.each(MODES.flatMap((streamMode) => [false, true].map((subgraphs) => ({ streamMode, subgraphs }))))(
  "shows only the root graph's lists with %j",
  async (options) => {
    const chunks = await createGraph().stream({ job: 'Go' }, { ...options, configurable: { thread_id: 't' } });
    expect(await listsOf(chunks)).toEqual([tasks('>.'), tasks('x>')]);
  },
);

it("reads the remote client's events, and not a subgraph's", async () => {
  const events = Object.entries({
    metadata: { run_id: 'r' },
    values: { todos: tasks('>.') },
    'values|tools:1': { todos: decoy },
    updates: { tools: { todos: tasks('x>') } },
  });
  const body = events.map(([name, data]) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`).join('');
  const fetch = async () => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  const { runs } = new Client({ apiUrl: 'http://127.0.0.1', callerOptions: { fetch } });
  expect(await listsOf(runs.stream('thread', 'agent'))).toEqual([tasks('>.'), tasks('x>')]);
});

it('takes no other part of the state for the list', async () => {
  expect(
    await listsOf([{ messages: [], project: { todos: decoy } }, { tasks: decoy }, ['custom', { todos: decoy }]]),
  ).toEqual([]);
});
