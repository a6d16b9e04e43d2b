// Each adapter fits its SDK with no cast. The type checker runs this file, and the manual's snippets cover streaming.
import type { SessionNotification } from '@agentclientprotocol/sdk';
import type { AGUIEvent, BaseEvent } from '@ag-ui/client';
import type { SDKMessage } from '@anthropic-ai/claude-agent-sdk';
import type Anthropic from '@anthropic-ai/sdk';
import type { Content, GenerateContentResponse, Interactions, Part } from '@google/genai';
import { tool, type AgentInputItem, type RunStreamEvent } from '@openai/agents';
import type { InferUITools, ModelMessage, ToolSet } from 'ai';
import type OpenAI from 'openai';
import { expectTypeOf } from 'vitest';
import { createTodoStore, type Todo } from '../index.ts';
import * as acp from './acp.ts';
import * as agUi from './ag-ui.ts';
import * as aiSdk from './ai-sdk.ts';
import * as anthropic from './anthropic.ts';
import * as claudeAgent from './claude-agent.ts';
import * as geminiInteractions from './gemini-interactions.ts';
import * as gemini from './gemini.ts';
import * as openaiAgents from './openai-agents.ts';
import * as openaiChat from './openai-chat.ts';
import * as openai from './openai.ts';

declare function given<Type>(): Type;
const store = createTodoStore();

expectTypeOf(anthropic.toTool(store.tool)).toExtend<Anthropic.Beta.BetaToolUnion>();
expectTypeOf(anthropic.answer(store, given<Anthropic.Beta.BetaMessage>())).toExtend<
  Anthropic.Beta.BetaToolResultBlockParam[]
>();
expectTypeOf(anthropic.withReminders(given<Anthropic.Beta.BetaMessageParam[]>())).toExtend<
  Anthropic.Beta.BetaMessageParam[]
>();
anthropic.follow(store)(given<Anthropic.RawMessageStreamEvent | Anthropic.Beta.BetaRawMessageStreamEvent>());

expectTypeOf(openai.answer(store, given<OpenAI.Responses.Response>())).toExtend<OpenAI.Responses.ResponseInput>();
openai.toCalls(given<OpenAI.Responses.ResponseInput>());

expectTypeOf(openaiChat.answer(store, given<OpenAI.ChatCompletion>())).toExtend<OpenAI.ChatCompletionMessageParam[]>();
openaiChat.toCalls(given<OpenAI.ChatCompletionMessageParam[]>());

expectTypeOf(gemini.answer(store, given<GenerateContentResponse>())).toExtend<Part[]>();
gemini.toCalls(given<Content[]>());

expectTypeOf({ TodoWrite: { ...aiSdk.toTool(), execute: undefined } }).toExtend<ToolSet>();
expectTypeOf(aiSdk.withReminders(given<ModelMessage[]>())).toExtend<ModelMessage[]>();

agUi.follow(store)(given<BaseEvent | AGUIEvent>());
claudeAgent.toCalls(given<SDKMessage[]>());

type Tools = InferUITools<{ TodoWrite: ReturnType<typeof aiSdk.toTool> }>;
expectTypeOf(given<Tools['TodoWrite']['input']['todos']>()).toEqualTypeOf<Todo[]>();

tool(openaiAgents.toTool(store.tool));
openaiAgents.follow(store)(given<RunStreamEvent>());
openaiAgents.toCalls(given<AgentInputItem[]>());
expectTypeOf(openaiAgents.withReminders(given<AgentInputItem[]>())).toExtend<AgentInputItem[]>();
// @ts-expect-error The Agents SDK's history is not the Responses API's, and would restore as no calls.
openai.toCalls(given<AgentInputItem[]>());

expectTypeOf(geminiInteractions.toTool(store.tool)).toExtend<Interactions.Tool>();
geminiInteractions.follow(store)(given<Interactions.InteractionSSEEvent>());
expectTypeOf(geminiInteractions.answer(store, given<Interactions.Interaction>())).toExtend<Interactions.Step[]>();
expectTypeOf(geminiInteractions.withReminders(given<Interactions.Step[]>())).toExtend<Interactions.Step[]>();

acp.follow(store)(given<SessionNotification>());
