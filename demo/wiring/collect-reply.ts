import type OpenAI from 'openai';

type Call = OpenAI.ChatCompletionMessageFunctionToolCall;

/** DeepSeek and others stream their reasoning in a field of their own, and want it back. */
interface Reasoning {
  reasoning_content?: string;
}

interface Choice {
  message: { role: 'assistant'; content: string; refusal?: string; tool_calls?: Call[] } & Reasoning;
  finish_reason: string;
}

/** Joins the chunks of a reply. The SDK's own `stream()` helper drops the calls of servers that send no `index`. */
export async function collectReply(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  onChunk: (chunk: OpenAI.ChatCompletionChunk) => void,
  onText: (delta: string) => void,
): Promise<Choice> {
  const message: Choice['message'] = { role: 'assistant', content: '' };
  const byIndex = new Map<number | undefined, Call['function']>();
  let reason: string | null | undefined;

  for await (const chunk of chunks) {
    onChunk(chunk);
    const [choice] = chunk.choices ?? [];
    const delta: OpenAI.ChatCompletionChunk.Choice.Delta & Reasoning = choice?.delta ?? {};
    reason ||= choice?.finish_reason;
    if (delta.reasoning_content)
      message.reasoning_content = (message.reasoning_content ?? '') + delta.reasoning_content;
    if (delta.refusal) message.refusal = (message.refusal ?? '') + delta.refusal;
    if (delta.content) {
      message.content += delta.content;
      onText(delta.content);
    }
    for (const { index, id, function: piece } of delta.tool_calls ?? []) {
      if (piece?.name) {
        const opened = { name: piece.name, arguments: '' };
        byIndex.set(index, opened);
        message.tool_calls ??= [];
        message.tool_calls.push({
          id: id || `unnamed_${message.tool_calls.length}`,
          type: 'function',
          function: opened,
        });
      }
      const call = byIndex.get(index);
      // Some servers send `null` in the first piece, and some send the arguments as an object.
      const args = piece?.arguments ?? '';
      if (call) call.arguments += typeof args === 'string' ? args : JSON.stringify(args);
    }
  }
  if (!reason) throw new Error('The reply ended before it was complete.');
  return { message, finish_reason: reason };
}
