// All the wiring between the Anthropic SDK and the store. Copy it.
import type Anthropic from '@anthropic-ai/sdk';
import { todoSystemPrompt, type TodoStore } from 'todo-panel';
import { answer, follow, toTool, withReminders } from 'todo-panel/anthropic';

/** Runs the model until it ends its turn, adding each step to `history`. */
export async function runTurn(
  client: Anthropic,
  model: string,
  store: TodoStore,
  history: Anthropic.MessageParam[],
  { signal, onText }: { signal: AbortSignal; onText: (delta: string) => void },
): Promise<void> {
  const request = { model, max_tokens: 8192, system: todoSystemPrompt, tools: [toTool(store.tool)] };
  try {
    for (;;) {
      const stream = client.messages.stream({ ...request, messages: withReminders(history) }, { signal });
      const reply = await stream.on('streamEvent', follow(store)).on('text', onText).finalMessage();
      history.push({ role: 'assistant', content: reply.content });
      const results = answer(store, reply);
      if (!results.length) return;
      history.push({ role: 'user', content: results });
    }
  } finally {
    store.stop();
  }
}
