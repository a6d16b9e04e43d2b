// Anthropic's content blocks and stream events, which the Claude Agent SDK passes on as they are.
import type { Follower, StreamedCall } from './follower.ts';
import type { ReadMessage } from './history.ts';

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
  const ofType = (wanted: string): Block[] => blocksOf(message).filter(({ type }) => type === wanted);
  const results = ofType('tool_result');
  if (!results.length)
    return { calls: ofType('tool_use').map(({ id = '', name = '', input }) => ({ id, name, input })) };
  return {
    // A `running` result keeps its call open for a later one.
    results: results
      .filter(({ status }) => status !== 'running')
      .map(({ tool_use_id: id = '', is_error, status, content }) => ({
        id,
        failed: is_error || status === 'failed',
        output: content,
      })),
  };
};

/** Handles the events of a tool call's block, and returns the call that the event opened or closed. */
export function followBlock(
  follower: Follower,
  { type, index, content_block: block, delta }: BlockEvent,
): StreamedCall | undefined {
  if (type === 'content_block_delta') {
    follower.append(follower.find(index), delta?.partial_json ?? '');
  } else if (type === 'content_block_stop') {
    const call = follower.find(index);
    // A block with no deltas had its whole input at its start.
    follower.close(call, call?.text ? undefined : call?.input);
    return call;
  } else if (block?.type === 'tool_use') {
    return Object.assign(follower.open(index, block.id ?? '', block.name ?? ''), { input: block.input });
  }
  return undefined;
}
