// What a mocked model says, in no wire format. The files beside this one turn it into each API's events.

export interface MockCall {
  id: string;
  name: string;
  /** The arguments as the model writes them, which need not be JSON. */
  args: string;
}

export interface MockReply {
  text?: string;
  /** What a reasoning model thinks first, on OpenAI's two APIs. */
  reasoning?: string;
  calls?: MockCall[];
  /** The token limit ended the reply. */
  cut?: boolean;
  /** Anthropic paused a long turn, a safety filter ended the reply, or the server failed in the middle of it. */
  end?: 'paused' | 'refused' | 'failed';
  /** The sizes of the deltas, used in turn. */
  sizes?: number[];
}

/** The message of a reply that failed. */
export const FAILURE = 'The server is overloaded.';

export function split(text: string, sizes: number[] = [12]): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; at += pieces.at(-1)!.length) {
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]!));
  }
  return pieces;
}

export const writeCall = (todos: unknown, id = 'call_0'): MockCall => ({
  id,
  name: 'TodoWrite',
  args: JSON.stringify({ todos }),
});
