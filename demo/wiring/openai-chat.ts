// The same wiring for any OpenAI-compatible server.
import type OpenAI from 'openai';
import { todoSystemPrompt, type TodoStore } from 'todo-panel';
import { answer, follow, toTool, withReminders } from 'todo-panel/openai-chat';
import { collectReply } from './collect-reply.ts';

/** A real model costs money, and a small one can repeat a refused call for ever. */
const MAX_STEPS = 40;

/** Runs the model until it ends its turn, adding each step to `history`. */
export async function runTurn(
  client: OpenAI,
  model: string,
  store: TodoStore,
  history: OpenAI.ChatCompletionMessageParam[],
  { signal, onText }: { signal: AbortSignal; onText: (delta: string) => void },
): Promise<void> {
  const system = { role: 'system', content: todoSystemPrompt } as const;
  const request = { model, stream: true as const, tools: [toTool(store.tool)] };
  try {
    for (let step = 0; step < MAX_STEPS; step++) {
      const messages = [system, ...withReminders(history)];
      const chunks = await client.chat.completions.create({ ...request, messages }, { signal });
      const choice = await collectReply(chunks, follow(store), onText);
      history.push(choice.message, ...answer(store, { choices: [choice] }));
      if (!choice.message.tool_calls) return;
      for (const { id, function: call } of choice.message.tool_calls) {
        if (!store.follows(call.name))
          history.push({ role: 'tool', tool_call_id: id, content: 'Error: No such tool.' });
      }
    }
    throw new Error(`The model had not finished after ${MAX_STEPS} steps.`);
  } finally {
    store.stop();
  }
}
