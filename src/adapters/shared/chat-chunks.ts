// The chunks of a Chat Completions stream, which the OpenAI Agents SDK passes on as they are.
import type { TodoFeed } from '../../core/feed.ts';
import { parseJson } from '../../core/json.ts';
import type { Follower, StreamedCall } from './follower.ts';
import type { FunctionCall } from './function-calls.ts';

interface Piece extends FunctionCall {
  index?: number | null;
}

interface Choice {
  index?: number;
  delta?: { role?: string; tool_calls?: readonly Piece[] | null };
  finish_reason?: string | null;
}

export interface Chunk {
  choices?: readonly Choice[];
}

export const firstChoice = ({ choices }: Chunk): Choice => choices?.find(({ index }) => !index) ?? {};

const isWhole = ({ text }: StreamedCall): boolean => parseJson(text) !== undefined;

/** Servers omit or repeat `index`, `id` and the name, so a piece continues a call only if nothing speaks against it. */
export function followPiece(feed: TodoFeed, follower: Follower, { index, id, function: given = {} }: Piece): void {
  const { name, arguments: args } = given;
  const text = typeof args === 'object' && args ? JSON.stringify(args) : (args ?? '');
  const latest = follower.reply.findLast(
    (each) => (index == null || each.key === index) && (!id || !each.id || each.id === id),
  );
  // An unfinished call that the app has stopped may never go on.
  const startsAgain = (streamed: StreamedCall): boolean =>
    /^\s*(\{|$)/.test(text) && (feed.getSnapshot().idle || isWhole(streamed));
  if (!name || (latest?.name === name && !startsAgain(latest))) return follower.append(latest, text);

  // There is no event for the end of a call, so the start of the next stands in for it.
  for (const earlier of follower.reply) if (!earlier.closed && isWhole(earlier)) follower.close(earlier);
  follower.append(follower.open(index, id ?? '', name), text);
}
