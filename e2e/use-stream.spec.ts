// A LangGraph graph in Node and `useStream` in the browser, as in docs/recipes.md.
import { Annotation, START, StateGraph } from '@langchain/langgraph';
import { tasks } from '../mocks/plans.ts';
import { expectMarks, test } from './support/test.ts';

test("the panel follows the graph's state, and rests when the run ends", async ({ page, open }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const graph = new StateGraph(Annotation.Root({ todos: Annotation(), messages: Annotation() }))
    .addSequence({ plan: () => ({ todos: tasks('>.') }), work: () => released.then(() => ({ todos: tasks('x>') })) })
    .addEdge(START, 'plan')
    .compile();
  const api = async ({ input }) =>
    new Response(await graph.stream(input, { streamMode: ['values'], encoding: 'text/event-stream' }));

  // zod, in the SDK, probes for `eval`.
  await open('e2e/pages/use-stream.tsx', { api, policy: "default-src 'self' 'unsafe-eval'" });
  await page.getByRole('button', { name: 'Send' }).click();
  await expectMarks(page, '>.');
  release();
  await expectMarks(page, 'x=');
});
