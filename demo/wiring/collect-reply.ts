import type OpenAI from 'openai';

interface Choice {
  message: { role: 'assistant'; content: string; tool_calls?: OpenAI.ChatCompletionMessageFunctionToolCall[] };
  finish_reason: string;
}

/** Joins the chunks of a reply. The SDK's own `stream()` helper drops the calls of servers that send no `index`. */
export async function collectReply(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  onChunk: (chunk: OpenAI.ChatCompletionChunk) => void,
  onText: (delta: string) => void,
): Promise<Choice> {
  const message: Choice['message'] = { role: 'assistant', content: '' };
  const byIndex = new Map<number | undefined, { arguments: string }>();
  let reason: string | null | undefined;
  for await (const chunk of chunks) {
    onChunk(chunk);
    const { delta, finish_reason } = chunk.choices[0] ?? {};
    reason ??= finish_reason;
    message.content += delta?.content ?? '';
    if (delta?.content) onText(delta.content);
    for (const { index, id, function: { name, arguments: args = '' } = {} } of delta?.tool_calls ?? []) {
      if (name) {
        const call = { name, arguments: '' };
        byIndex.set(index, call);
        message.tool_calls ??= [];
        message.tool_calls.push({ id: id || `unnamed_${message.tool_calls.length}`, type: 'function', function: call });
      }
      const call = byIndex.get(index);
      if (call) call.arguments += typeof args === 'string' ? args : JSON.stringify(args);
    }
  }
  if (!reason) throw new Error('The reply ended before it was complete.');
  return { message, finish_reason: reason };
}
