// The same wiring for any OpenAI-compatible server, with no tool but the list's.
import type OpenAI from 'openai';
import { todoSystemPrompt, type TodoStore } from 'todo-panel';
import { answer, follow, toTool, withReminders } from 'todo-panel/openai-chat';
import { collectReply } from './collect-reply.ts';
import { MAX_STEPS, TOO_MANY_STEPS, type TurnOptions } from './turn.ts';

type Message = OpenAI.ChatCompletionMessageParam;

/** Runs the model until it ends its turn, adding each step to `history`, which is valid to send at every moment. */
export async function runTurn(
  client: OpenAI,
  model: string,
  store: TodoStore,
  history: Message[],
  { signal, onText }: TurnOptions,
): Promise<void> {
  const system = { role: 'system', content: todoSystemPrompt } as const;
  const request = { model, stream: true as const, tools: [toTool(store.tool)] };
  const run = store.run();
  try {
    for (let step = 0; step < MAX_STEPS; step++) {
      const messages = [system, ...withReminders(history).flatMap(closeStoppedTurn)];
      const chunks = await client.chat.completions.create({ ...request, messages }, { signal });
      const choice = await collectReply(chunks, follow(run), onText);
      // The SDK ends an aborted stream with no error.
      signal.throwIfAborted();

      const { message } = choice;
      const fault = findFault(message, choice.finish_reason);
      if (fault) {
        // Only the text is kept: servers refuse a history with half a call in it, or an empty message.
        if (message.content?.trim()) history.push({ role: 'assistant', content: message.content });
        throw new Error(fault);
      }
      history.push(message, ...answer(run, { choices: [choice] }));
      if (!message.tool_calls) return;
      for (const { id, function: call } of message.tool_calls) {
        if (call.name !== store.tool.name)
          history.push({ role: 'tool', tool_call_id: id, content: 'Error: No such tool.' });
      }
    }
    throw new Error(TOO_MANY_STEPS);
  } finally {
    run.stop();
  }
}

/** Why a reply is no answer, if it is not. */
function findFault(message: Partial<OpenAI.ChatCompletionMessage>, reason: string): string | undefined {
  if (reason === 'length') return 'The reply was cut off at the model’s token limit.';
  if (reason === 'content_filter') return 'The server’s content filter stopped the reply.';
  if (message.refusal) return `The model refused: ${message.refusal}`;
  if (!message.content?.trim() && !message.tool_calls) return 'The model sent an empty reply.';
  return undefined;
}

/** A stopped turn can end in a tool's result, and Mistral's servers refuse a user's message straight after one. */
function closeStoppedTurn(message: Message, at: number, messages: Message[]): Message[] {
  const isLeftOpen = message.role === 'tool' && messages[at + 1]?.role === 'user';
  return isLeftOpen ? [message, { role: 'assistant', content: '(Stopped.)' }] : [message];
}
