// The real SDKs, each on a mock `fetch` that gives the scripted replies in turn and keeps the requests.
// It answers 400 to a request that the real server would refuse.
import { HttpAgent } from '@ag-ui/client';
import { createAnthropic } from '@ai-sdk/anthropic';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import type { LanguageModel } from 'ai';
import OpenAI from 'openai';
import { run, type AgentEvent } from './ag-ui.ts';
import { anthropicEvents } from './anthropic.ts';
import { agUiFault, anthropicFault, chatFault, geminiFault, responsesFault, type ChatRequest } from './faults.ts';
import { mockFetch } from './fetch.ts';
import { geminiChunks } from './gemini.ts';
import { chatChunks, type Quirks } from './openai-chat.ts';
import { responsesEvents } from './openai.ts';
import type { MockReply } from './reply.ts';

interface Mocked<Client> {
  client: Client;
  requests: unknown[];
}

interface Server {
  options: { apiKey: string; baseURL: string; fetch: typeof fetch };
  requests: unknown[];
}

/** A server's half of the mock, for any client that takes a `fetch`. */
export function mockServer<Reply, Body>(
  replies: Reply[],
  toEvents: (reply: Reply) => Iterable<object>,
  findFault: (body: Body) => string | undefined,
): Server {
  const requests: unknown[] = [];
  const fetch = mockFetch((body: Body) => {
    const reply = replies[requests.push(body) - 1]!;
    const message = findFault(body);
    return message ? Response.json({ error: { message } }, { status: 400 }) : toEvents(reply);
  });
  return { options: { apiKey: 'none', baseURL: 'http://127.0.0.1', fetch }, requests };
}

function mocked<Client>({ options, requests }: Server, create: (options: Server['options']) => Client): Mocked<Client> {
  return { client: create(options), requests };
}

export const mockAnthropic = (replies: MockReply[]): Mocked<Anthropic> =>
  mocked(mockServer(replies, anthropicEvents, anthropicFault), (options) => new Anthropic(options));

export const mockResponses = (replies: MockReply[]): Mocked<OpenAI> =>
  mocked(mockServer(replies, responsesEvents, responsesFault), (options) => new OpenAI(options));

export function mockChat(replies: MockReply[], quirks?: Quirks): Mocked<OpenAI> {
  const server = mockServer(
    replies,
    (reply) => chatChunks(reply, quirks),
    (body: ChatRequest) => chatFault(body, replies),
  );
  return mocked(server, (options) => new OpenAI(options));
}

export const mockGemini = (replies: MockReply[]): Mocked<GoogleGenAI> =>
  mocked(
    mockServer(replies, geminiChunks, geminiFault),
    ({ apiKey, baseURL, fetch }) => new GoogleGenAI({ apiKey, httpOptions: { baseUrl: baseURL, fetch } }),
  );

export const mockLanguageModel = (replies: MockReply[]): Mocked<LanguageModel> =>
  mocked(mockServer(replies, anthropicEvents, anthropicFault), (options) =>
    createAnthropic(options)('claude-sonnet-4-5'),
  );

export const mockAgent = (runs: Iterable<AgentEvent>[]): Mocked<HttpAgent> =>
  mocked(mockServer(runs, run, agUiFault), ({ baseURL, fetch }) => new HttpAgent({ url: baseURL, fetch }));
