import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { preview } from 'vite';

/** Serves `handle(request, body)`, which returns a Response, on a free loopback port. */
export async function serve(handle) {
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await handle(request, request.method === 'POST' && (await json(request)));
    response.writeHead(status, Object.fromEntries(headers));
    for await (const chunk of body ?? []) response.write(chunk);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

export async function serveFolder(outDir, base = '/') {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Serves a page that runs one script, with a policy that allows nothing inline. `api` answers POST requests. */
export function servePage(script, { body = '', api = () => new Response(), policy = "default-src 'self'" } = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [script],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
  });
  const head =
    '<meta charset="utf-8"><title>Test</title><link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>';
  const files = {
    '/': ['text/html', `<!doctype html><html lang="en">${head}<h1>Chat</h1><main>${body}</main>`],
    '/page.js': ['text/javascript', outputFiles[0].text],
    '/page.css': [
      'text/css',
      ':root { color-scheme: light dark; background: Canvas; font-family: sans-serif } main { max-width: 26rem }',
    ],
  };
  return serve(({ url }, posted) => {
    const [type, text] = files[url.split('?')[0]] ?? ['text/plain', ''];
    return posted
      ? api(posted)
      : new Response(text, { headers: { 'content-type': type, 'content-security-policy': policy } });
  });
}
