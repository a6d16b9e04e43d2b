// LangGraph, where LangChain's to-do middleware and deep agents keep the list in the state's `todos`.
import type { TodoFeed } from '../core/feed.ts';
import { isFields, type Fields } from '../core/json.ts';

/** A handler for the chunks of `graph.stream` or of the remote client. Only the root graph's `todos` count. */
export function follow(feed: TodoFeed): (chunk: unknown) => void {
  return (chunk) => {
    const [mode, data] = fromRoot(chunk) ?? [];
    if (!isFields(data)) return;
    const states = statesIn(mode ?? guessMode(data), data).filter(isFields);
    const latest = states.findLast(({ todos }) => todos !== undefined);
    feed.set({ todos: latest?.todos });
  };
}

/** A chunk's mode, where it names one, and its data. A subgraph's chunk gives nothing. */
function fromRoot(chunk: unknown): [mode: unknown, data: unknown] | undefined {
  if (isFields(chunk)) {
    // The remote client puts a subgraph's namespace after the event's name, which then is no mode that we read.
    const isRemote = typeof chunk.event === 'string' && 'data' in chunk && !('todos' in chunk);
    return isRemote ? [chunk.event, chunk.data] : [undefined, chunk];
  }
  if (!Array.isArray(chunk)) return undefined;
  const [first, ...rest] = chunk as unknown[];
  if (!Array.isArray(first)) return [first, rest[0]];
  if (first.length) return undefined;
  return rest.length > 1 ? [rest[0], rest[1]] : [undefined, rest[0]];
}

/** A stream of one mode does not name it. */
function guessMode(data: Fields): string {
  if ('todos' in data || Array.isArray(data.messages)) return 'values';
  if ('values' in data && 'config' in data) return 'checkpoints';
  if ('payload' in data && 'step' in data) return 'debug';
  return typeof data.id === 'string' && typeof data.name === 'string' ? 'tasks' : 'updates';
}

/** The whole or partial states in a chunk's data. */
function statesIn(mode: unknown, data: Fields): unknown[] {
  switch (mode) {
    case 'values':
      return [data];
    case 'updates':
      // A node that returns several commands has a list of updates.
      return Object.values(data).flat();
    case 'checkpoints':
      return [data.values];
    case 'tasks':
      return [data.result];
    case 'debug':
      return isFields(data.payload) ? [data.payload.values, data.payload.result] : [];
    default:
      return [];
  }
}
