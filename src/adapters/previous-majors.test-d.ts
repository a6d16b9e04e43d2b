// The adapters fit the types of the previous major versions too. The type checker runs this file.
import type { ModelMessage, ToolSet, UIMessage } from 'ai-6';
import type { Content, FunctionDeclaration, GenerateContentResponse, Part } from 'google-genai-2';
import type OpenAI from 'openai-6';
import type { TodoStore } from '../index.ts';
import * as aiSdk from './ai-sdk.ts';
import * as gemini from './gemini.ts';
import * as openaiChat from './openai-chat.ts';
import * as openai from './openai.ts';

declare function given<Type>(): Type;
declare function takes<Type>(value: Type): void;
declare const store: TodoStore;

type Input = OpenAI.Responses.ResponseInput;
takes<OpenAI.Responses.Tool>(openai.toTool(store.tool));
takes<Input>(openai.answer(store, given<OpenAI.Responses.Response>()));
takes<Input>(openai.withReminders(given<Input>()));
openai.follow(store)(given<OpenAI.Responses.ResponseStreamEvent>());

type Messages = OpenAI.ChatCompletionMessageParam[];
takes<OpenAI.ChatCompletionTool>(openaiChat.toTool(store.tool));
takes<Messages>(openaiChat.answer(store, given<OpenAI.ChatCompletion>()));
takes<Messages>(openaiChat.withReminders(given<Messages>()));
openaiChat.follow(store)(given<OpenAI.ChatCompletionChunk>());

takes<FunctionDeclaration>(gemini.toTool(store.tool));
takes<Part[]>(gemini.answer(store, given<GenerateContentResponse>()));
takes<Content[]>(gemini.withReminders(given<Content[]>()));
gemini.follow(store)(given<GenerateContentResponse>());

takes<ToolSet>({ TodoWrite: aiSdk.toTool() });
takes<ModelMessage[]>(aiSdk.withReminders(given<ModelMessage[]>()));
aiSdk.todosFromMessages(given<UIMessage[]>());
