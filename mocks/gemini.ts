import { FAILURE, type MockReply } from './reply.ts';

/** Calls come whole and with no id. One whose arguments are not JSON ends the reply unseen. */
export function* geminiChunks({ text = '', calls = [], cut, end }: MockReply): Generator<object> {
  const chunk = (parts: object[], finishReason?: string): object => ({
    candidates: [{ content: { role: 'model', parts }, finishReason }],
  });
  let reason = cut ? 'MAX_TOKENS' : 'STOP';
  if (end === 'refused') reason = 'SAFETY';
  try {
    for (const [at, { name, args }] of calls.entries()) {
      const functionCall = { name, args: JSON.parse(args) as unknown };
      yield chunk([{ functionCall, ...(!at && { thoughtSignature: 'c2ln' }) }]);
    }
  } catch {
    reason = 'MALFORMED_FUNCTION_CALL';
  }
  const isEmpty = !text && (!calls.length || reason === 'MALFORMED_FUNCTION_CALL');
  if (end === 'failed') yield { error: { code: 503, status: 'UNAVAILABLE', message: FAILURE } };
  else yield chunk(isEmpty ? [] : [{ text }], reason);
}
