// Anthropic's content blocks and stream events, which the Claude Agent SDK passes on as they are.
import type { Follower } from './follower.ts';
import { authorOf, type ReadMessage } from './history.ts';

export interface Block {
  type: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: unknown;
  is_error?: boolean | null;
  status?: unknown;
  text?: string;
}

export interface BlockMessage {
  role?: string;
  content?: string | readonly Block[];
}

export interface BlockEvent {
  type: string;
  index?: number;
  content_block?: Block;
  delta?: { type?: string; partial_json?: string; stop_reason?: string | null };
}

export const blocksOf = ({ content }: BlockMessage): readonly Block[] => (Array.isArray(content) ? content : []);

export const readBlocks: ReadMessage<BlockMessage> = (message) => {
  const blocks = blocksOf(message);
  const results = blocks.filter(({ type }) => type === 'tool_result');
  if (results.length) {
    // A `running` result keeps its call open for a later one.
    const final = results.filter(({ status }) => status !== 'running');
    return {
      results: final.map((part) => {
        const { tool_use_id: id = '', is_error, status, content } = part;
        return { id, failed: is_error || status === 'failed', output: content, part };
      }),
    };
  }
  // What comes before a fallback is the work of a model that declined. Its calls are neither run nor answered.
  const standing = blocks.slice(blocks.findLastIndex(({ type }) => type === 'fallback') + 1);
  const calls = standing.filter(({ type }) => type === 'tool_use');
  return { author: authorOf(message.role), calls: calls.map(({ id = '', name = '', input }) => ({ id, name, input })) };
};

/** Handles the start of a block and the deltas of a call. */
export function followBlock(follower: Follower, { type, index, content_block: block, delta }: BlockEvent): void {
  if (type === 'content_block_delta') {
    follower.append(follower.find(index), delta?.partial_json ?? '');
  } else if (block?.type === 'tool_use') {
    follower.open(index, block.id ?? '', block.name ?? '', block.input);
  } else if (block?.type === 'fallback') {
    for (const streamed of follower.reply) follower.cut(streamed);
    follower.forgetReply();
  }
}
