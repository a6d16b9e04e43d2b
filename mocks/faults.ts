// The histories that real servers refuse with a 400. Each function returns the reason, or nothing for a good request.
import type { RunAgentInput } from '@ag-ui/client';
import type Anthropic from '@anthropic-ai/sdk';
import type { Content, Interactions } from '@google/genai';
import type OpenAI from 'openai';
import type { MockReply } from './reply.ts';

type Fault = string | undefined;

/** One entry of a history: the calls that it makes and those that it answers, by id or name. */
interface Entry {
  calls?: (string | null | undefined)[];
  results?: (string | null | undefined)[];
}

/** Every API wants each call answered once, before the conversation goes on. */
function pairingFault(entries: Entry[]): Fault {
  const open: Entry['calls'] = [];
  for (const { calls = [], results = [] } of entries) {
    for (const id of results) {
      if (!open.includes(id)) return `The result of ${id} has no call.`;
      open.splice(open.indexOf(id), 1);
    }
    if (open.length && !results.length) break;
    open.push(...calls);
  }
  return open.length ? `The call ${open[0]} has no result.` : undefined;
}

interface AnthropicRequest {
  messages?: Anthropic.MessageParam[];
  thread?: { type: string };
}

export function anthropicFault({ messages = [], thread }: AnthropicRequest): Fault {
  // The server holds the earlier messages of a thread.
  if (thread && thread.type !== 'create') return undefined;
  const entries: Entry[] = [];
  for (const [at, { role, content }] of messages.entries()) {
    const isPrefill = role === 'assistant' && at === messages.length - 1;
    if (!content.length && !isPrefill) return `Message ${at} is empty.`;
    const blocks = typeof content === 'string' ? [] : content;
    if (blocks.some((block) => block.type === 'text' && !block.text.trim())) return `Message ${at} has an empty text.`;
    if (role === 'user' && blocks.length) {
      // Block by block, since text may not come before a result.
      entries.push(...blocks.map((block) => (block.type === 'tool_result' ? { results: [block.tool_use_id] } : {})));
    } else {
      entries.push({ calls: blocks.flatMap((block) => (block.type === 'tool_use' ? block.id : [])) });
    }
  }
  return pairingFault(entries);
}

export function responsesFault({ input, previous_response_id }: OpenAI.Responses.ResponseCreateParams): Fault {
  if (!Array.isArray(input) || previous_response_id) return undefined;
  for (const [at, item] of input.entries()) {
    const next = input[at + 1];
    const endsReply = !next || ('role' in next && next.role !== 'assistant');
    if (item.type === 'reasoning' && endsReply) return `The reasoning item ${at} lacks the item that followed it.`;
    if ('parsed_arguments' in item) return `Item ${at} has the unknown field parsed_arguments.`;
  }
  const calls = input.flatMap((item) => (item.type === 'function_call' ? item.call_id : []));
  const results = input.flatMap((item) => (item.type === 'function_call_output' ? item.call_id : []));
  return pairingFault([{ calls }, { results }]);
}

export interface ChatRequest {
  messages?: (OpenAI.ChatCompletionMessageParam & { reasoning_content?: string })[];
}

const CHAT_FIELDS = ['role', 'content', 'name', 'refusal', 'tool_calls', 'tool_call_id', 'reasoning_content'];

/** As strict as the compatible servers together: Groq on unknown fields, and DeepSeek on the reasoning of a call. */
export function chatFault({ messages = [] }: ChatRequest, replies: MockReply[]): Fault {
  const entries: Entry[] = [];
  for (const [at, message] of messages.entries()) {
    const unknown = Object.keys(message).find((key) => !CHAT_FIELDS.includes(key));
    if (unknown) return `Message ${at} has the unknown field ${unknown}.`;
    if (message.role !== 'assistant') {
      entries.push(message.role === 'tool' ? { results: [message.tool_call_id] } : {});
      continue;
    }
    const calls = message.tool_calls?.map(({ id }) => id);
    if (calls ? !calls.length : !message.content) return `Message ${at} is empty.`;
    const reasoning = calls && replies.find((reply) => reply.calls?.[0]?.id === calls[0])?.reasoning;
    if (reasoning && message.reasoning_content !== reasoning) return `Message ${at} lacks its reasoning_content.`;
    entries.push({ calls });
  }
  return pairingFault(entries);
}

/** Gemini 3 checks signatures in the turn under way, which starts at the user's last text. */
export function geminiFault({ contents = [] }: { contents?: Content[] }): Fault {
  const turnStart = contents.findLastIndex(({ role, parts }) => role === 'user' && parts?.some(({ text }) => text));
  const entries: Required<Entry>[] = [];
  for (const [at, { role, parts = [] }] of contents.entries()) {
    if (!parts.length) return `Content ${at} has no parts.`;
    // A streamed chat keeps one content for each chunk of a reply.
    const continuesReply = role === 'model' && contents[at - 1]?.role === 'model';
    if (!continuesReply) entries.push({ calls: [], results: [] });
    const { calls, results } = entries.at(-1)!;
    for (const { functionCall, functionResponse, thoughtSignature } of parts) {
      const needsSignature = functionCall && at > turnStart && !calls.length;
      if (needsSignature && !thoughtSignature) return `The call in content ${at} lacks its thoughtSignature.`;
      if (functionCall) calls.push(functionCall.name);
      if (functionResponse) results.push(functionResponse.name);
    }
  }
  return pairingFault(entries);
}

/** Without `previous_interaction_id`, the steps go back as they came, each thought with its signature. */
export function interactionsFault({ input }: { input?: string | Interactions.Step[] }): Fault {
  const steps = Array.isArray(input) ? input : [];
  if (steps.some((step) => step.type === 'thought' && !step.signature)) return 'A thought lacks its signature.';
  if (steps.some((step) => step.type === 'model_output' && !step.content?.length)) return 'A model output is empty.';
  const calls = steps.flatMap((step) => (step.type === 'function_call' ? step.id : []));
  const results = steps.flatMap((step) => (step.type === 'function_result' ? step.call_id : []));
  return pairingFault([{ calls }, { results }]);
}

/** An AG-UI backend hands the messages to one of the APIs above. */
export const agUiFault = ({ messages }: RunAgentInput): Fault =>
  pairingFault(
    messages.map((message) => ({
      calls: message.role === 'assistant' ? message.toolCalls?.map(({ id }) => id) : [],
      results: message.role === 'tool' ? [message.toolCallId] : [],
    })),
  );
