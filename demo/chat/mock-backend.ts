import Anthropic from '@anthropic-ai/sdk';
import { toCalls } from 'todo-panel/anthropic';
import { createModelFetch, pause } from '../model/fetch.ts';
import { blocksOf } from '../model/respond.ts';
import { INTERRUPTED, runTurn, type Outcome } from '../wiring/anthropic.ts';
import type { Backend, Line, ToolState } from './backend.ts';
import { TOOL_DEFINITIONS, TOOLS, toToolUse } from './tools.ts';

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

    async function callTool(call: Anthropic.ToolUseBlock): Promise<Outcome> {
      const use = toToolUse(call);
      const { needsApproval, ms, result } = TOOLS[use.name];
      const isAllowed = !needsApproval || (await options.askApproval(use));
      options.signal.throwIfAborted();
      if (!isAllowed) return { content: 'Error: The user did not allow this.', is_error: true };
      options.onTool(use);
      await pause(ms / speed);
      options.signal.throwIfAborted();
      return { content: result, is_error: false };
    }

    return runTurn(client, 'scripted', store, history, { ...options, tools: TOOL_DEFINITIONS, callTool });
  },
  toCalls,
  toLines(messages) {
    const results = messages.flatMap(blocksOf).filter((block) => block.type === 'tool_result');
    const said = messages.filter(({ role }) => role === 'assistant').flatMap(blocksOf);
    return said.flatMap((block): Line[] => {
      if (block.type === 'text') return [block.text];
      if (block.type !== 'tool_use' || !(block.name in TOOLS)) return [];
      const result = results.find(({ tool_use_id }) => tool_use_id === block.id)!;
      return [{ ...toToolUse(block), state: stateOf(result) }];
    });
  },
});

function stateOf({ content, is_error }: Anthropic.ToolResultBlockParam): ToolState {
  if (content === INTERRUPTED) return 'stopped';
  return is_error ? 'denied' : 'done';
}
