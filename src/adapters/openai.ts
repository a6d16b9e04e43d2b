// OpenAI Responses API.
import type { ObjectSchema } from '../core/definition.ts';
import type { TodoFeed } from '../core/feed.ts';
import type { TodoStore } from '../core/store.ts';
import type { TodoCall } from '../core/todo.ts';
import type { TodoTool } from '../core/tool.ts';
import { runCalls } from './shared/answer.ts';
import { createFollower } from './shared/follower.ts';
import { acceptedCalls, type ReadMessage } from './shared/history.ts';
import { addReminders, type Named } from './shared/reminders.ts';

interface Tool {
  type: 'function';
  name: string;
  description: string;
  parameters: ObjectSchema;
  strict: true;
}

interface Item {
  type?: string | null;
  id?: string | null;
  role?: string;
  content?: unknown;
  call_id?: string | null;
  name?: string | null;
  arguments?: unknown;
  output?: unknown;
  status?: string | null;
}

interface Reply {
  output: readonly Item[];
}

interface StreamEvent {
  type: string;
  output_index?: number;
  item_id?: string;
  item?: Item;
  delta?: unknown;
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

/** The calls that the app has to answer. OpenAI runs the other tools itself, within one response. */
const APP_CALL = /^(function|custom_tool|computer|shell|local_shell|apply_patch)_call$/;

const readItem: ReadMessage<Item> = ({ type, call_id, name, arguments: input, output }) => {
  const id = call_id ?? '';
  if (type === 'function_call') return { calls: [{ id, name: name ?? '', input }] };
  return type?.endsWith('_output') ? { results: [{ id, output }] } : {};
};

export const toTool = ({ name, description, inputSchema }: TodoTool): Tool => ({
  type: 'function',
  name,
  description,
  parameters: inputSchema,
  strict: true,
});

/** A handler for the stream events. */
export function follow(feed: TodoFeed): (event: StreamEvent) => void {
  const follower = createFollower(feed);
  return ({ type, item, delta, item_id = item?.id, output_index: key = item_id }) => {
    const kind = item?.type ?? '';
    switch (type) {
      case 'response.created':
        return follower.endReply(true);
      case 'response.output_item.added':
        if (APP_CALL.test(kind))
          follower.open(key, item?.call_id ?? '', (kind === 'function_call' && item?.name) || '');
        else if (kind.endsWith('_call')) feed.start();
        return;
      case 'response.function_call_arguments.delta':
        return follower.append(follower.find(key), typeof delta === 'string' ? delta : '');
      case 'response.output_item.done':
        if (item?.status === 'incomplete') return follower.reject(follower.find(key));
        return follower.close(follower.find(key), item?.arguments || undefined);
      case 'response.completed':
      case 'response.incomplete':
        return follower.endReply(follower.calls().length > 0);
      case 'response.failed':
      case 'error':
        return follower.endReply(false);
    }
  };
}

/** Runs the response's calls to the store's tool, and returns their output items. */
export function answer(store: TodoStore, { output }: Reply): ToolResult[] {
  const items = output.filter(({ type }) => type === 'function_call');
  const calls = items.flatMap((item) => readItem(item).calls ?? []);
  const results = runCalls(store, calls, (_, at) => items[at]?.status === 'incomplete');
  return results.map(({ id, text }) => ({ type: 'function_call_output', call_id: id, output: text }));
}

export const toCalls = (history: readonly Item[]): TodoCall[] => acceptedCalls(history, readItem);

/** A reminder is a developer message after all the outputs of a step. */
export const withReminders = <Message extends Item>(
  history: readonly Message[],
  tool?: Named,
): (Message | Reminder)[] =>
  addReminders<Message, Reminder>(history, tool, readItem, (item, content, next) =>
    next?.content === content ? [item] : [item, { role: 'developer', content }],
  );
