import tailwindcss from '@tailwindcss/vite';
import { pipeUIMessageStreamToResponse } from 'ai';
import { json } from 'node:stream/consumers';
import { defineConfig, type Connect } from 'vite';
import { respond, type ChatRequest } from './server/route.ts';

function serveChat({ middlewares }: { middlewares: Connect.Server }): void {
  middlewares.use('/api/chat', async (request, response) => {
    const connection = new AbortController();
    response.on('close', () => connection.abort());
    const stream = await respond((await json(request)) as ChatRequest, connection.signal);
    await pipeUIMessageStreamToResponse({ response, stream });
  });
}

export default defineConfig({
  plugins: [tailwindcss(), { name: 'chat', configureServer: serveChat, configurePreviewServer: serveChat }],
});
