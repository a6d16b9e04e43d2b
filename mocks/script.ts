// The replies that the tests of the manual are scripted from, and the server of its `search` tool.
import { setTimeout } from 'node:timers/promises';
import { vi } from 'vitest';
import { tasks } from './plans.ts';
import { writeCall, type MockCall, type MockReply } from './reply.ts';

export const DONE: MockReply = { text: 'Done' };

export const write = (marks: string): MockReply => ({ calls: [writeCall(tasks(marks), crypto.randomUUID())] });

/** The token limit falls after the second row, so a mended call looks like a whole, shorter list. */
export function cutWrite(marks: string): MockReply {
  const call = writeCall(tasks(marks).slice(0, 2), crypto.randomUUID());
  return { calls: [{ ...call, args: call.args.replace(/]}$/, ',') }], cut: true };
}

export const searchCall = (): MockCall => ({ id: crypto.randomUUID(), name: 'search', args: '{"query":"tents"}' });

/** Answers the global `fetch`. With `aborts`, the user presses Stop meanwhile: the returned signal aborts. */
export function stubSearch({ aborts = false } = {}): AbortSignal {
  const controller = new AbortController();
  const search = async (_: string, { signal }: RequestInit): Promise<Response> => {
    await setTimeout();
    if (aborts) controller.abort();
    signal?.throwIfAborted();
    return new Response('Found');
  };
  vi.stubGlobal('fetch', vi.fn(search));
  return controller.signal;
}
