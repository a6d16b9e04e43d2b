// The real SDKs, each on a mock `fetch` that gives the scripted replies in turn and keeps the requests.
import { HttpAgent } from '@ag-ui/client';
import { createAnthropic } from '@ai-sdk/anthropic';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import type { LanguageModel } from 'ai';
import OpenAI from 'openai';
import { run, type AgentEvent } from './ag-ui.ts';
import { anthropicEvents } from './anthropic.ts';
import { mockFetch } from './fetch.ts';
import { geminiChunks } from './gemini.ts';
import { chatChunks, type Quirks } from './openai-chat.ts';
import { responsesEvents } from './openai.ts';
import type { MockReply } from './reply.ts';

interface Mocked<Client> {
  client: Client;
  requests: unknown[];
}

const baseURL = 'http://127.0.0.1';

function mocked<Reply, Client>(
  replies: Reply[],
  toEvents: (reply: Reply) => Iterable<object>,
  create: (options: { apiKey: string; baseURL: string; fetch: typeof fetch }) => Client,
): Mocked<Client> {
  const requests: unknown[] = [];
  const fetch = mockFetch((body) => toEvents(replies[requests.push(body) - 1]!));
  return { client: create({ apiKey: 'none', baseURL, fetch }), requests };
}

export const mockAnthropic = (replies: MockReply[]): Mocked<Anthropic> =>
  mocked(replies, anthropicEvents, (options) => new Anthropic(options));

export const mockResponses = (replies: MockReply[]): Mocked<OpenAI> =>
  mocked(replies, responsesEvents, (options) => new OpenAI(options));

export const mockChat = (replies: MockReply[], quirks?: Quirks): Mocked<OpenAI> =>
  mocked(
    replies,
    (reply) => chatChunks(reply, quirks),
    (options) => new OpenAI(options),
  );

export const mockGemini = (replies: MockReply[]): Mocked<GoogleGenAI> =>
  mocked(
    replies,
    geminiChunks,
    ({ apiKey, fetch }) => new GoogleGenAI({ apiKey, httpOptions: { baseUrl: baseURL, fetch } }),
  );

export const mockLanguageModel = (replies: MockReply[]): Mocked<LanguageModel> =>
  mocked(replies, anthropicEvents, (options) => createAnthropic(options)('claude-sonnet-4-5'));

export const mockAgent = (runs: Iterable<AgentEvent>[]): Mocked<HttpAgent> =>
  mocked(runs, run, ({ fetch }) => new HttpAgent({ url: baseURL, fetch }));
