// All the wiring between the Anthropic SDK and the store. Copy it.
import type Anthropic from '@anthropic-ai/sdk';
import { todoSystemPrompt, type TodoStore } from 'todo-panel';
import { answer, follow, toTool, withReminders } from 'todo-panel/anthropic';
import { MAX_STEPS, TOO_MANY_STEPS, type TurnOptions } from './turn.ts';

export const INTERRUPTED = 'Error: The run ended before this tool had finished.';
const WHOLE_REPLY = new Set<Anthropic.StopReason | null>(['end_turn', 'tool_use']);

export interface Outcome {
  content: string;
  is_error: boolean;
}

interface Options extends TurnOptions {
  /** The app's own tools. */
  tools: Anthropic.Tool[];
  callTool: (call: Anthropic.ToolUseBlock) => Promise<Outcome>;
}

/** Runs the model until it ends its turn, adding each step to `history`, which is valid to send at every moment. */
export async function runTurn(
  client: Anthropic,
  model: string,
  store: TodoStore,
  history: Anthropic.MessageParam[],
  { signal, onText, tools, callTool }: Options,
): Promise<void> {
  const request = { model, max_tokens: 8192, system: todoSystemPrompt, tools: [toTool(store.tool), ...tools] };
  const run = store.run();
  try {
    for (let step = 0; step < MAX_STEPS; step++) {
      const stream = client.messages.stream({ ...request, messages: withReminders(history) }, { signal });
      const reply = await stream.on('streamEvent', follow(run)).on('text', onText).finalMessage();
      if (!WHOLE_REPLY.has(reply.stop_reason)) throw new Error(`The reply ended early: ${reply.stop_reason}.`);
      if (reply.content.length) history.push({ role: 'assistant', content: reply.content });
      const calls = reply.content.filter((block) => block.type === 'tool_use');
      if (!calls.length) return;

      // The API refuses a call with no result, so each has one from the start, in case of a Stop or a reload.
      const ownCalls = calls.filter(({ name }) => name !== store.tool.name);
      const ownResults = ownCalls.map(toInterrupted);
      history.push({ role: 'user', content: [...answer(run, reply), ...ownResults] });
      for (const [at, call] of ownCalls.entries()) Object.assign(ownResults[at]!, await callTool(call));
    }
    throw new Error(TOO_MANY_STEPS);
  } finally {
    run.stop();
  }
}

function toInterrupted({ id }: Anthropic.ToolUseBlock): Anthropic.ToolResultBlockParam {
  return { type: 'tool_result', tool_use_id: id, content: INTERRUPTED, is_error: true };
}
