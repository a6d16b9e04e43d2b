import type Anthropic from '@anthropic-ai/sdk';
import { anthropicEvents } from '../../mocks/anthropic.ts';
import { mockFetch } from '../../mocks/fetch.ts';
import { respond } from './respond.ts';

const THINKING_MS = 450;
const DELTA_MS = 35;
/** A long call comes in bigger pieces, so that no step takes more than a few seconds. */
const MAX_DELTAS = 80;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The Anthropic API as far as the SDK can tell: server-sent events at a human pace. */
export function createModelFetch(speed: number): typeof fetch {
  return mockFetch(async function* ({ messages }: Anthropic.MessageCreateParams) {
    const reply = respond(messages);
    const size = Math.max(reply.calls?.length ? 14 : 5, Math.ceil((reply.calls?.[0]?.args.length ?? 0) / MAX_DELTAS));
    await pause(THINKING_MS / speed);
    for (const event of anthropicEvents({ ...reply, sizes: [size] })) {
      if (event.type === 'content_block_delta') await pause(DELTA_MS / speed);
      yield event;
    }
  });
}
