// The real OpenAI SDK against a loopback server that fails as real ones do.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createTodoStore } from 'todo-panel';
import { describe, expect, it, onTestFinished } from 'vitest';
import { chatFault } from '../../mocks/faults.ts';
import { chatChunks } from '../../mocks/openai-chat.ts';
import { tasks } from '../../mocks/plans.ts';
import { writeCall } from '../../mocks/reply.ts';
import { createServerBackend } from './server-backend.ts';

const KEY = 'sk-test-0123456789';
const STREAM = { 'content-type': 'text/event-stream' };

const frames = (chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const streams =
  (...chunks) =>
  (response) =>
    response.writeHead(200, STREAM).end(frames(chunks));
const says = (text) => streams(...chatChunks({ text }));
const writes = (marks) => streams(...chatChunks({ calls: [writeCall(tasks(marks))] }));
const sendsText = (status, type, text) => (response) => response.writeHead(status, { 'content-type': type }).end(text);
const sendsJson = (status, body) => sendsText(status, 'application/json', JSON.stringify(body));

/** Runs a turn against a server that gives `answers` in order, and then repeats the last. */
async function talk(answers, { key = KEY, history = [{ role: 'user', content: 'Go.' }] } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push(await json(request));
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const store = createTodoStore();
  const backend = createServerBackend({ address: `http://127.0.0.1:${server.address().port}/v1`, model: 'small' }, key);
  const options = { signal: new AbortController().signal, onText() {}, onRequest() {} };
  const error = await backend.run(store, history, options).catch(({ message }) => message);
  expect(chatFault({ messages: history }, [])).toBeUndefined();
  return { error, history, requests, store };
}

describe('an error body is quoted when it is', () => {
  it.each([
    ['an object under `error`', { error: { message: 'No such model.' } }],
    ['a string under `error`', { error: 'No such model.' }],
    ['a `message`', { object: 'error', message: 'No such model.' }],
    ['a `message` beside the name of the status', { error: 'Not Found', message: 'No such model.' }],
    ['an array', [{ error: { code: 404, message: 'No such model.' } }]],
    ['a `detail`', { detail: 'No such model.' }],
    ['a list of details', { detail: [{ loc: ['body', 'model'], msg: 'No such model.' }] }],
    ['followed by a trace', { error: 'No such model.\n  at load (server.js:1)' }],
  ])('%s', async (_, body) => {
    const { error } = await talk([sendsJson(404, body)]);
    expect(error).toBe('The server answered with error 404: No such model.');
  });
});

describe('one sentence explains, and the list and history stay as they were, after', () => {
  const cutCall = { ...writeCall(tasks('xx')), args: JSON.stringify({ todos: tasks('xx') }).slice(0, -20) };
  const dropsConnection = (response) =>
    response.writeHead(200, STREAM).write(frames([chunk({ content: 'So' })]), () => response.destroy());

  it.each([
    ['a proxy’s page', sendsText(502, 'text/html', '<html><h1>Bad Gateway</h1></html>'), /error 502\.$/],
    ['plain text', sendsText(503, 'text/plain', 'Loading model\n'), /error 503: Loading model$/],
    ['no body', sendsText(500, 'text/plain', ''), /error 500\.$/],
    ['an unknown body', sendsJson(500, { code: 7 }), /error 500\.$/],
    ['a long message', sendsJson(400, { message: '👩‍💻'.repeat(999) }), /error 400: (👩‍💻){160}…$/],
    ['a web page', sendsText(200, 'text/html', '<!doctype html><p>Welcome'), /did not answer with a stream\.$/],
    ['an error with status 200', sendsJson(200, { error: 'Unknown route' }), /with a stream: Unknown route$/],
    ['an error in the stream', streams(chunk({}), { error: { message: 'Overloaded' } }), /mid-reply: Overloaded$/],
    ['a stream that is not JSON', sendsText(200, 'text/event-stream', 'data: {oops\n\n'), /could not be read\.$/],
    ['a stream that ends early', streams(chunk({ content: 'So' })), /ended before it was complete\.$/],
    ['a dropped connection', dropsConnection, /broke off before it was complete\.$/],
    ['no connection', (response) => response.destroy(), /^Could not reach http:/],
    ['an empty reply', streams(chunk({ content: '\n' }, 'stop')), /^The model sent an empty reply\.$/],
    ['a filtered reply', streams(chunk({}, 'content_filter')), /content filter stopped the reply\.$/],
    ['a refusal', streams(chunk({ refusal: 'I can' }), chunk({ refusal: 'not.' }, 'stop')), /refused: I cannot\.$/],
    ['a cut call', streams(...chatChunks({ calls: [writeCall(tasks('x>')), cutCall], cut: true })), /token limit\.$/],
  ])('%s', async (_, answer, sentence) => {
    const { error, history, store } = await talk([writes('>.'), answer]);
    expect(error).toMatch(sentence);
    expect(history.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool']);
    expect(store.getSnapshot()).toMatchObject({ todos: tasks('>.'), idle: true });
  });
});

it('keeps the text of a reply that was cut off', async () => {
  const { error, history } = await talk([streams(...chatChunks({ text: 'First of all', cut: true }))]);
  expect(error).toContain('cut off');
  expect(history.at(-1)).toEqual({ role: 'assistant', content: 'First of all' });
});

it('accepts a last chunk with no choices', async () => {
  const { error, history } = await talk([streams(chunk({ content: 'Hi.' }, 'stop'), { usage: { total_tokens: 3 } })]);
  expect(error).toBeUndefined();
  expect(history.at(-1).content).toBe('Hi.');
});

it('gives up on a model that never ends its turn', async () => {
  const { error, requests } = await talk([writes('>>')]);
  expect(error).toBe('The model had not finished after 40 steps.');
  expect(requests).toHaveLength(40);
});

it('answers a call to a tool that does not exist', async () => {
  const call = { id: 'call_1', name: 'browse', args: '{}' };
  const { history } = await talk([streams(...chatChunks({ calls: [call] })), says('Sorry.')]);
  expect(history[2]).toEqual({ role: 'tool', tool_call_id: 'call_1', content: 'Error: No such tool.' });
});

it('sends no message of the user straight after a tool’s result', async () => {
  const { history } = await talk([writes('>.'), sendsJson(500, {})]);
  const { requests } = await talk([says('Yes.')], { history: [...history, { role: 'user', content: 'Continue.' }] });
  const roles = requests[0].messages.map(({ role }) => role);
  expect(roles).toEqual(['system', 'user', 'assistant', 'tool', 'assistant', 'user']);
});

it.each([
  [KEY, `${KEY} has expired`, 'The server refused the key (401): (your key) has expired'],
  ['swordfish', 'Bad API key: swordfish', 'The server refused the key (401): Bad API key: (your key)'],
  ['ollama', 'Run ollama signin', 'The server refused the key (401): Run ollama signin'],
  ['x', 'It has expired', 'The server refused the key (401): It has expired'],
  ['', 'Unauthorized', 'The server wants a key (401): Unauthorized'],
])('hides the key "%s" only where it is one', async (key, message, sentence) => {
  const { error } = await talk([sendsJson(401, { message })], { key });
  expect(error).toBe(sentence);
});
