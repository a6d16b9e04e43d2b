// One tool call and its result, as each stack stores them.
import { callMessage, resultMessage } from './claude-agent.ts';

type Step = (name: string, input: unknown, result: string) => object[];

const functionCall = (name: string, input: unknown): object => ({
  id: 'a',
  function: { name, arguments: JSON.stringify(input) },
});

type Stack =
  | 'anthropic'
  | 'openai'
  | 'openaiChat'
  | 'openaiAgents'
  | 'gemini'
  | 'geminiInteractions'
  | 'aiSdk'
  | 'agUi'
  | 'claudeAgent';

export const STEPS: Record<Stack, Step> = {
  anthropic: (name, input, content) => [
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name, input }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content }] },
  ],
  openai: (name, input, output) => [
    { type: 'function_call', call_id: 'a', name, arguments: JSON.stringify(input) },
    { type: 'function_call_output', call_id: 'a', output },
  ],
  openaiChat: (name, input, content) => [
    { role: 'assistant', tool_calls: [functionCall(name, input)] },
    { role: 'tool', tool_call_id: 'a', content },
  ],
  gemini: (name, args, output) => [
    { role: 'model', parts: [{ functionCall: { name, args } }] },
    { role: 'user', parts: [{ functionResponse: { name, response: { output } } }] },
  ],
  openaiAgents: (name, input, text) => [
    { type: 'function_call', callId: 'a', name, arguments: JSON.stringify(input) },
    { type: 'function_call_result', callId: 'a', name, status: 'completed', output: { type: 'text', text } },
  ],
  geminiInteractions: (name, input, result) => [
    { type: 'function_call', id: 'a', name, arguments: input },
    { type: 'function_result', call_id: 'a', name, result },
  ],
  aiSdk: (toolName, input, value) => [
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'a', toolName, input }] },
    { role: 'tool', content: [{ type: 'tool-result', toolCallId: 'a', output: { type: 'text', value } }] },
  ],
  agUi: (name, input, content) => [
    { role: 'assistant', toolCalls: [functionCall(name, input)] },
    { role: 'tool', toolCallId: 'a', content },
  ],
  claudeAgent: (name, input, content) => [callMessage('a', name, input), resultMessage('a', content)],
};
