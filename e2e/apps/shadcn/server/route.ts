import { convertToModelMessages, isStepCount, streamText, tool, toUIMessageStream, type UIMessage } from 'ai';
import { setTimeout as sleep } from 'node:timers/promises';
import { todoSystemPrompt } from 'todo-panel';
import { toTool, withReminders } from 'todo-panel/ai-sdk';
import { z } from 'zod';
import { scriptedModel } from './model.ts';
import { scriptFor } from './scripts.ts';

export interface ChatRequest {
  id: string;
  messages: UIMessage[];
}

/** Stands in for a tool that does real work. It only takes time. */
const slowTool = tool({
  inputSchema: z.object({ target: z.string() }),
  execute: ({ target }, { abortSignal }) =>
    sleep(target.includes('--repeat') ? 300_000 : 600, 'Done.', { signal: abortSignal }),
});

export async function respond({ id, messages }: ChatRequest, abortSignal?: AbortSignal) {
  const turn = messages.filter(({ role }) => role === 'user').length - 1;
  const { stream } = streamText({
    model: scriptedModel(scriptFor(id, turn)),
    instructions: todoSystemPrompt,
    messages: await convertToModelMessages(messages, { ignoreIncompleteToolCalls: true }),
    tools: { TodoWrite: toTool(), Read: slowTool, Edit: slowTool, Run: slowTool },
    prepareStep: (step) => ({ messages: withReminders(step.messages) }),
    stopWhen: isStepCount(50),
    abortSignal,
  });
  return toUIMessageStream({ stream });
}
