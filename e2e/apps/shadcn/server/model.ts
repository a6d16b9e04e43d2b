import { generateId, simulateReadableStream, type LanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

/** What the model says in one step: its text, or a call. */
export type Step = string | { toolName: string; input: object };

type Result = Awaited<ReturnType<MockLanguageModelV4['doStream']>>;
type Chunk = Result['stream'] extends ReadableStream<infer Each> ? Each : never;

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

const deltasOf = (text: string): string[] => text.match(/.{1,24}/gs) ?? [];

function* chunksOf(step: Step): Generator<Chunk> {
  const id = generateId();
  if (typeof step === 'string') {
    yield { type: 'text-start', id };
    for (const delta of deltasOf(step)) yield { type: 'text-delta', id, delta };
    yield { type: 'text-end', id };
    yield { type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage };
    return;
  }
  const { toolName } = step;
  const input = JSON.stringify(step.input);
  yield { type: 'tool-input-start', id, toolName };
  for (const delta of deltasOf(input)) yield { type: 'tool-input-delta', id, delta };
  yield { type: 'tool-input-end', id };
  yield { type: 'tool-call', toolCallId: id, toolName, input };
  yield { type: 'finish', finishReason: { unified: 'tool-calls', raw: undefined }, usage };
}

/** A model that streams these steps, one for each request. */
export const scriptedModel = (steps: Step[]): LanguageModel =>
  new MockLanguageModelV4({
    doStream: steps.map((step) => ({
      stream: simulateReadableStream({ chunks: [...chunksOf(step)], chunkDelayInMs: 15 }),
    })),
  });
