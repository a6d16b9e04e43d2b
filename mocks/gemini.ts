import type { MockReply } from './reply.ts';

/** Calls come whole and with no id. One whose arguments are not JSON ends the reply unseen. */
export function* geminiChunks({ text = '', calls = [], cut }: MockReply): Generator<object> {
  const chunk = (part: object, finishReason?: string): object => ({
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason }],
  });
  let reason = cut ? 'MAX_TOKENS' : 'STOP';
  try {
    for (const [at, { name, args }] of calls.entries()) {
      yield chunk({
        functionCall: { name, args: JSON.parse(args) as unknown },
        ...(!at && { thoughtSignature: 'c2ln' }),
      });
    }
  } catch {
    reason = 'MALFORMED_FUNCTION_CALL';
  }
  yield chunk({ text }, reason);
}
