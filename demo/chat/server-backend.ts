import OpenAI from 'openai';
import { toCalls } from 'todo-panel/openai-chat';
import { runTurn } from '../wiring/openai-chat.ts';
import type { Backend } from './backend.ts';

export interface Server {
  address: string;
  model: string;
}

export const createServerBackend = (
  { address, model }: Server,
  key: string,
): Backend<OpenAI.ChatCompletionMessageParam> => ({
  async run(store, history, options) {
    const client = new OpenAI({
      baseURL: address,
      apiKey: 'set below',
      dangerouslyAllowBrowser: true,
      maxRetries: 0,
      fetch(url, init) {
        options.onRequest(init?.body as string);
        // The SDK's own headers fail the CORS check of many servers. A redirect would send the chat elsewhere.
        const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
        return fetch(url, { ...init, headers, redirect: 'error' });
      },
    });
    try {
      await runTurn(client, model, store, history, options);
    } catch (cause) {
      const text =
        cause instanceof OpenAI.APIConnectionError
          ? `Could not reach ${address}. Check that the server is running and allows requests from ${location.origin}.`
          : `The request to ${address} failed: ${(cause as Error).message}`;
      // The message is saved with the chat, and some servers repeat the key in theirs.
      throw new Error(key ? text.replaceAll(key, '(your key)') : text, { cause });
    }
  },
  toCalls,
  toLines: ({ role, content }) =>
    role !== 'user' && content && typeof content === 'string'
      ? [{ kind: role === 'tool' ? 'result' : 'text', text: content }]
      : [],
});
