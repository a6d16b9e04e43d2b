// The manual says that a cut call loses no task in an SDK's own runner.
import { describe, expect, it } from 'vitest';
import { createTodoStore } from 'todo-panel';
import * as anthropic from 'todo-panel/anthropic';
import * as gemini from 'todo-panel/gemini';
import * as openaiChat from 'todo-panel/openai-chat';
import { mockAnthropic, mockChat, mockGemini } from '../mocks/clients.ts';
import { tasks } from '../mocks/plans.ts';
import { cutWrite, DONE, write } from '../mocks/script.ts';

const request = { model: 'mock', stream: true, messages: [{ role: 'user', content: 'Go' }] };

const RUNNERS = {
  async toolRunner(run, replies) {
    const execute = (input, { toolUse }) => run.tool.execute(input, toolUse.id).text;
    const tools = [{ ...anthropic.toTool(run.tool), run: execute }];
    const runner = mockAnthropic(replies).client.beta.messages.toolRunner({ ...request, max_tokens: 99, tools });
    for await (const stream of runner) stream.on('streamEvent', anthropic.follow(run));
  },
  async runTools(run, replies) {
    const definition = { ...openaiChat.toTool(run.tool).function, function: (args) => run.tool.execute(args).text };
    const tools = [{ type: 'function', function: definition }];
    const runner = mockChat(replies).client.chat.completions.runTools({ ...request, tools });
    await runner.on('chunk', openaiChat.follow(run)).done();
  },
  async "Gemini's chat"(run, replies) {
    const execute = ({ name, id, args }) => ({
      functionResponse: { name, response: { output: run.tool.execute(args, id).text } },
    });
    const tool = {
      tool: async () => ({ functionDeclarations: [gemini.toTool(run.tool)] }),
      callTool: async (calls) => calls.map(execute),
    };
    const chat = mockGemini(replies).client.chats.create({ model: 'mock', config: { tools: [tool] } });
    const onChunk = gemini.follow(run);
    for await (const chunk of await chat.sendMessageStream({ message: 'Go' })) onChunk(chunk);
  },
};

describe.each(Object.entries(RUNNERS))('%s', (_, play) => {
  it.each([
    ['cut', cutWrite('x>..')],
    ['broken', { ...cutWrite('x>..'), cut: false }],
  ])('loses no task to a call that is %s', async (_, reply) => {
    const store = createTodoStore();
    const run = store.run();
    // `runTools` throws at the token limit.
    await Promise.allSettled([play(run, [write('>...'), reply, DONE])]);
    run.stop();
    expect(store.getSnapshot().todos).toEqual(tasks('>...'));
  });
});
