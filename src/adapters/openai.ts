// OpenAI Responses API.
import type { TodoCall } from '../core/call.ts';
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoTool } from '../core/tool.ts';
import { runCalls } from './shared/answer.ts';
import { Follower } from './shared/follower.ts';
import { acceptedCalls, authorOf, type ReadMessage } from './shared/history.ts';
import { dueReminders, endWith, type Named } from './shared/reminders.ts';
import { followItem, type Item, type ResponseEvent } from './shared/response-items.ts';

interface Tool {
  type: 'function';
  name: string;
  description: string;
  parameters: ObjectSchema;
  strict: true;
}

interface Reply {
  output: readonly Item[];
}

interface ToolResult {
  type: 'function_call_output';
  call_id: string;
  output: string;
}

interface Reminder {
  role: 'developer';
  content: string;
}

const readItem: ReadMessage<Item> = ({ type, role, call_id, name, arguments: input, output, status }) => {
  const id = call_id ?? '';
  if (type === 'function_call') return { calls: [{ id, name: name ?? '', input, cut: status === 'incomplete' }] };
  return type?.endsWith('_output') ? { results: [{ id, output }] } : { author: authorOf(role) };
};

/** An entry for `tools`. */
export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  type: 'function',
  name,
  description,
  parameters: inputSchema,
  strict: true,
});

/** A handler for the stream events. */
export function follow(feed: TodoFeed): (event: ResponseEvent) => void {
  const follower = new Follower(feed);
  return (event) => {
    switch (event.type) {
      case 'response.created':
        return follower.forgetReply();
      case 'response.completed':
      case 'response.incomplete':
        return follower.endReply();
      case 'response.failed':
      case 'error':
        return follower.endTurn();
      default:
        return followItem(feed, follower, event);
    }
  };
}

/** Runs the response's calls to the store's tool, and returns their output items. */
export function answer(store: TodoStore, { output }: Reply): ToolResult[] {
  const calls = output.flatMap((item) => readItem(item).calls ?? []);
  return runCalls(store, calls).map(({ id, text }) => ({ type: 'function_call_output', call_id: id, output: text }));
}

/** The accepted calls of a history, for `restore`. */
export const toCalls = (history: readonly Item[]): TodoCall[] => acceptedCalls(history.map(readItem));

/** The items for the next request. A reminder that follows a step is a developer message after all its outputs. */
export function withReminders<Message extends Item>(history: readonly Message[], tool?: Named): (Message | Reminder)[] {
  const reminders = new Map(dueReminders(history.map(readItem), tool).map((due) => [due.stepEnd ?? due.at, due]));
  return history.flatMap((item, at): (Message | Reminder)[] => {
    const due = reminders.get(at);
    if (!due || history[at + 1]?.content === due.text) return [item];
    if (!due.result) return [{ ...item, content: endWith(item.content, due.text, 'input_text') }];
    return [item, { role: 'developer', content: due.text }];
  });
}
