import { Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner, tool } from '@openai/agents';
import { describe, expect, it } from 'vitest';
import { mockChat, mockResponses } from '../../mocks/clients.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed, createTodoStore, createTodoTool } from '../index.ts';
import { follow, toCalls, toTool, withReminders } from './openai-agents.ts';

const runner = new Runner({
  tracingDisabled: true,
  callModelInputFilter: ({ modelData }) => ({ ...modelData, input: withReminders(modelData.input) }),
});

async function eventsOf(agent, input = 'Go') {
  const result = await runner.run(agent, input, { stream: true });
  const events = [];
  for await (const event of result) events.push(event);
  return { events, result };
}

describe.each([
  ['the Responses API', mockResponses, OpenAIResponsesModel],
  ['Chat Completions', mockChat, OpenAIChatCompletionsModel],
])('on %s', (_, mock, Model) => {
  function planner(options, ...lists) {
    const replies = lists.map((marks, at) => ({ calls: [writeCall(tasks(marks), `call_${at}`)] }));
    const { client, requests } = mock([...replies, { text: 'Done' }]);
    return {
      requests,
      agent: new Agent({ name: 'Planner', model: new Model(client, 'mock'), tools: [tool(options)] }),
    };
  }

  it('shows rows one by one, and comes to rest', async () => {
    const feed = createTodoFeed();
    const lists = watchLists(feed);
    const { events } = await eventsOf(planner(toTool(createTodoTool()), '>..').agent);
    events.forEach(follow(feed));
    expect(lists).toEqual(['>', '>.', '>..'].map((marks) => tasks(marks)));
    expect(feed.getSnapshot().idle).toBe(true);
  });

  it('never goes back to an older list when the events come after the store has run the calls', async () => {
    const store = createTodoStore();
    const lists = watchLists(store);
    const { events } = await eventsOf(planner(toTool(store.tool), '>.', 'x>').agent);
    events.forEach(follow(store));
    expect(lists).toEqual([tasks('>.'), tasks('x>')]);
  });

  it('sends a reminder, and does not store it', async () => {
    const { agent, requests } = planner(toTool(createTodoTool()), '..');
    const { result } = await eventsOf(agent);
    expect(JSON.stringify(requests[1])).toContain('<system-reminder>');
    expect(JSON.stringify(result.history)).not.toContain('<system-reminder>');
  });

  it.each([
    ['approve', '>'],
    ['reject', ''],
  ])('lets a call wait through a reload until the user says %s', async (decision, marks) => {
    const { agent } = planner({ ...toTool(createTodoTool()), needsApproval: true }, '>');
    const { result } = await eventsOf(agent);
    const feed = createTodoFeed();
    // The SDK's `history` leaves out a call that has no result.
    feed.restore(toCalls([...result.history, ...result.interruptions.map(({ rawItem }) => rawItem)]));
    result.state[decision](result.interruptions[0]);
    (await eventsOf(agent, result.state)).events.forEach(follow(feed));
    expect(feed.getSnapshot()).toEqual({ todos: tasks(marks), idle: true });
  });
});
