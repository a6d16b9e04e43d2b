// The output items of OpenAI's Responses API, whose events the OpenAI Agents SDK passes on as they are.
import type { TodoFeed } from '../../core/feed.ts';
import type { Follower, StreamedCall } from './follower.ts';

export interface Item {
  type?: string | null;
  id?: string | null;
  role?: string;
  content?: unknown;
  call_id?: string | null;
  name?: string | null;
  arguments?: unknown;
  output?: unknown;
  status?: string | null;
  /** The items of the OpenAI Agents SDK look like these but for this field, and have an adapter of their own. */
  callId?: never;
}

export interface ResponseEvent {
  type: string;
  output_index?: number;
  item_id?: string;
  item?: Item;
  delta?: unknown;
}

/** The calls that the app has to answer. OpenAI runs the other tools itself, within one response. */
const APP_CALL = /^(function|custom_tool|computer|shell|local_shell|apply_patch)_call$/;

/** Handles the events of one output item. */
export function followItem(feed: TodoFeed, follower: Follower, event: ResponseEvent): void {
  const { type, item = {}, delta } = event;
  const key = event.output_index ?? event.item_id ?? item.id;

  function open(): StreamedCall | undefined {
    const name = item.type === 'function_call' ? item.name : '';
    if (APP_CALL.test(item.type ?? '')) return follower.open(key, item.call_id ?? '', name ?? '');
    if (item.type?.endsWith('_call')) feed.start();
    return undefined;
  }

  if (type === 'response.output_item.added') {
    open();
  } else if (type === 'response.function_call_arguments.delta') {
    follower.append(follower.find(key), typeof delta === 'string' ? delta : '');
  } else if (type === 'response.output_item.done') {
    // A stream can be joined in mid-call, and this event has all of it.
    const streamed = follower.find(key) ?? (APP_CALL.test(item.type ?? '') ? open() : undefined);
    if (item.status === 'incomplete') follower.cut(streamed);
    else follower.close(streamed, item.arguments || undefined);
  }
}
