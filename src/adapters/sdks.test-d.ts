// Each adapter fits its SDK with no cast. The type checker runs this file, and the manual's snippets cover streaming.
import type { AGUIEvent, BaseEvent } from '@ag-ui/client';
import type { SDKMessage } from '@anthropic-ai/claude-agent-sdk';
import type Anthropic from '@anthropic-ai/sdk';
import type { Content, GenerateContentResponse, Part } from '@google/genai';
import type { ModelMessage, ToolSet } from 'ai';
import type OpenAI from 'openai';
import { expectTypeOf } from 'vitest';
import { createTodoStore } from '../index.ts';
import * as agUi from './ag-ui.ts';
import * as aiSdk from './ai-sdk.ts';
import * as anthropic from './anthropic.ts';
import * as claudeAgent from './claude-agent.ts';
import * as gemini from './gemini.ts';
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
