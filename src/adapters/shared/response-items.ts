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
  const kind = item.type ?? '';

  function openAppCall(): StreamedCall | undefined {
    if (!APP_CALL.test(kind)) return undefined;
    const name = kind === 'function_call' ? item.name : '';
    return follower.open(key, item.call_id ?? '', name ?? '');
  }

  if (type === 'response.output_item.added') {
    const streamed = openAppCall();
    if (!streamed && kind.endsWith('_call')) feed.start();
  } else if (type === 'response.function_call_arguments.delta') {
    follower.append(follower.find(key), typeof delta === 'string' ? delta : '');
  } else if (type === 'response.output_item.done') {
    // A stream can be joined in mid-call, and this event has all of it.
    const streamed = follower.find(key) ?? openAppCall();
    if (item.status === 'incomplete') follower.cut(streamed);
    else follower.close(streamed, item.arguments || undefined);
  }
}
