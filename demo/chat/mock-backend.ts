import Anthropic from '@anthropic-ai/sdk';
import { toCalls } from 'todo-panel/anthropic';
import { createModelFetch } from '../model/fetch.ts';
import { runTurn } from '../wiring/anthropic.ts';
import type { Backend, Line } from './backend.ts';

export const createMockBackend = (speed: number): Backend<Anthropic.MessageParam> => ({
  run(store, history, options) {
    const client = new Anthropic({
      apiKey: 'none',
      baseURL: 'http://127.0.0.1',
      dangerouslyAllowBrowser: true,
      fetch(url, init) {
        options.onRequest(init?.body as string);
        return createModelFetch(speed)(url, init);
      },
    });
    return runTurn(client, 'scripted', store, history, options);
  },
  toCalls,
  toLines: ({ content }) =>
    (typeof content === 'string' ? [] : content).flatMap((block): Line[] => {
      if (block.type === 'text') return [{ kind: 'text', text: block.text }];
      return block.type === 'tool_result' ? [{ kind: 'result', text: block.content as string }] : [];
    }),
});
