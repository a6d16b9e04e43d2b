// Gemini's Interactions API.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoTool } from '../core/tool.ts';
import { cutLast, runCalls } from './shared/answer.ts';
import { Follower } from './shared/follower.ts';
import { acceptedCalls, type ReadMessage } from './shared/history.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';

interface Tool {
  type: 'function';
  name: string;
  description: string;
  parameters: ObjectSchema;
}

interface Step {
  type: string;
  id?: string;
  name?: string;
  arguments?: unknown;
  call_id?: string;
  result?: unknown;
  is_error?: boolean;
  content?: unknown;
}

interface Interaction {
  status?: string;
  steps?: readonly Step[];
}

interface StreamEvent {
  event_type: string;
  index?: number;
  step?: Step;
  delta?: { type?: string; arguments?: unknown };
  interaction?: Interaction;
}

interface ToolResult {
  type: 'function_result';
  call_id: string;
  name: string;
  result: string;
  is_error?: true;
}

const isCut = (status = ''): boolean => /^(incomplete|budget_exceeded|failed|cancelled)$/.test(status);

const readStep: ReadMessage<Step> = ({ type, id = '', name, arguments: input, call_id = '', result, is_error }) => {
  if (type === 'function_result') return { results: [{ id: call_id, failed: is_error, output: result }] };
  if (type === 'function_call') return { calls: [{ id, name: name ?? '', input }] };
  if (type === 'user_input') return { author: 'user' };
  return type === 'model_output' ? { author: 'model' } : {};
};

/** An entry for `tools`. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  type: 'function',
  name,
  description,
  parameters: inputSchema,
});

/** A handler for the stream events. */
export function follow(feed: TodoFeed): (event: StreamEvent) => void {
  const follower = new Follower(feed);
  return ({ event_type: type, index, step, delta, interaction }) => {
    if (step?.type === 'function_call') follower.open(index, step.id ?? '', step.name ?? '', step.arguments);
    else if (step?.type.endsWith('_call')) feed.start();
    else if (typeof delta?.arguments === 'string') follower.append(follower.find(index), delta.arguments);
    else if (type === 'step.stop') follower.close(follower.find(index));
    else if (type === 'interaction.created') follower.forgetReply();
    else if (type === 'error') follower.endTurn();
    else if (type === 'interaction.completed') {
      if (isCut(interaction?.status)) follower.cut(follower.reply.at(-1));
      for (const streamed of follower.reply) follower.close(streamed);
      follower.endReply();
    }
  };
}

/** Runs the interaction's calls to the store's tool, and returns their result steps. */
export function answer(store: TodoStore, { steps = [], status }: Interaction): ToolResult[] {
  // An interaction that is fetched again also has its input, with calls that were answered long ago.
  const reply = steps.slice(steps.findLastIndex(({ type }) => type === 'function_result' || type === 'user_input') + 1);
  const calls = reply.flatMap((step) => readStep(step).calls ?? []);
  return runCalls(store, cutLast(calls, isCut(status))).map(({ id, name, ok, text }) => ({
    type: 'function_result',
    call_id: id,
    name,
    result: text,
    ...(!ok && { is_error: true }),
  }));
}

/** The accepted calls of a history of steps, for `restore`. */
export const toCalls = (history: readonly Step[]): TodoCall[] => acceptedCalls(history.map(readStep));

/** The steps for the next request. A reminder ends a function result. */
export const withReminders = <Message extends Step>(history: readonly Message[], tool?: Named): Message[] =>
  addReminders(history, tool, readStep, (step, text, result) => {
    if (!result) return { ...step, content: endWith(step.content ?? [], text) };
    return { ...step, result: isFields(step.result) ? { ...step.result, reminder: text } : endWith(step.result, text) };
  });
