// One true, short sentence for each way in which a server fails.
import OpenAI from 'openai';
import { shorten } from '../shorten.ts';

const MAX_QUOTE = 160;

/** What is wrong with a response, unless it is a stream of chunks. */
export async function explainResponse(response: Response, key: string): Promise<string | undefined> {
  const { ok, status } = response;
  const type = response.headers.get('content-type') ?? '';
  if (ok && !/text\/html|application\/json/.test(type)) return undefined;

  const said = readBody(await response.text());
  if (ok) return quote('The server did not answer with a stream', said, key);
  if (status === 401)
    return quote(key ? 'The server refused the key (401)' : 'The server wants a key (401)', said, key);
  return quote(`The server answered with error ${status}`, said, key);
}

/** What went wrong, when no response is to blame. */
export function explainError(error: Error, address: string, key: string): string {
  if (error instanceof OpenAI.APIConnectionError)
    return `Could not reach ${address}: is it running, and does it allow requests from this page (CORS)?`;
  if (error instanceof OpenAI.APIError) return quote('The server failed in mid-reply', findMessage(error.error), key);
  if (error instanceof SyntaxError) return 'The server sent a reply that could not be read.';
  // This is how `fetch` reports a connection that drops.
  if (error instanceof TypeError) return 'The reply broke off before it was complete.';
  return shorten(error.message, MAX_QUOTE);
}

function readBody(body: string): string | undefined {
  try {
    return findMessage(JSON.parse(body));
  } catch {
    // Plain text is worth a quote, and a proxy's page is not.
    return body.trimStart().startsWith('<') ? undefined : body;
  }
}

/** Servers nest their message under various keys, and some put it in an array. */
function findMessage(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return findMessage(value[0]);
  if (!value || typeof value !== 'object') return undefined;
  const { message, error, detail, msg } = value as Record<string, unknown>;
  return [message, error, detail, msg].map(findMessage).find(Boolean);
}

function quote(sentence: string, said: string | undefined, key: string): string {
  const [firstLine] = (said ?? '').trim().split('\n');
  return firstLine ? `${sentence}: ${shorten(hideKey(firstLine, key), MAX_QUOTE)}` : `${sentence}.`;
}

/**
 * Some servers repeat the key, and the sentence is saved with the chat. A key such as `ollama` is an ordinary word too,
 * so it is hidden only where the server calls it a key.
 */
function hideKey(text: string, key: string): string {
  if (!key) return text;
  const isOrdinary = key.length < 6 || /^[a-z-]{6,15}$/i.test(key);
  return text.replaceAll(key, (found, at: number) => {
    const isCalledKey = /(key|token|bearer)( provided)?\W+$/i.test(text.slice(0, at));
    return isOrdinary && !isCalledKey ? found : '(your key)';
  });
}
