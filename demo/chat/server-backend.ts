import OpenAI from 'openai';
import { toCalls } from 'todo-panel/openai-chat';
import { runTurn } from '../wiring/openai-chat.ts';
import type { Backend } from './backend.ts';
import { explainError, explainResponse } from './server-errors.ts';
import { createWatchdog } from './watchdog.ts';

export interface Server {
  address: string;
  model: string;
}

/** Long enough for a local server to load its model. */
const SILENT_MINUTES = 2;

export const createServerBackend = (
  { address, model }: Server,
  key: string,
): Backend<OpenAI.ChatCompletionMessageParam> => ({
  async run(store, history, options) {
    const watchdog = createWatchdog(SILENT_MINUTES * 60_000);
    /** Said here, since the SDK reads only OpenAI's shape of error, and drops the body of any other. */
    let failure: string | undefined;

    async function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
      options.onRequest(init?.body as string);
      watchdog.reset();
      // The SDK's own headers fail the CORS check of many servers. A redirect would send the chat elsewhere.
      const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
      const response = await fetch(url, { ...init, headers, redirect: 'error' });
      failure = await explainResponse(response, key);
      if (failure) throw new Error(failure);
      return watchdog.watch(response);
    }

    const client = new OpenAI({
      baseURL: address,
      apiKey: 'set in send',
      dangerouslyAllowBrowser: true,
      maxRetries: 0,
      fetch: send,
    });
    try {
      const signal = AbortSignal.any([options.signal, watchdog.signal]);
      await runTurn(client, model, store, history, { ...options, signal });
    } catch (cause) {
      if (watchdog.signal.aborted) failure = `The server sent nothing for ${SILENT_MINUTES} minutes.`;
      throw new Error(failure ?? explainError(cause as Error, address, key), { cause });
    } finally {
      watchdog.stop();
    }
  },
  toCalls,
  toLines: (messages) =>
    messages.flatMap(({ role, content }) =>
      role === 'assistant' && typeof content === 'string' && content.trim() ? [content.trim()] : [],
    ),
});
