// The Claude Agent SDK's real agent, in a home of its own, with a scripted model on loopback.
import type { Options } from '@anthropic-ai/claude-agent-sdk';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { anthropicEvents } from './anthropic.ts';
import type { MockReply } from './reply.ts';

export interface RealAgent {
  /** For `query`. Its `env` lacks `CLAUDE_CODE_ENABLE_TODO_TOOLS`, which is the caller's to set. */
  options: Options & { env: Record<string, string | undefined> };
  /** The model's next replies, to the agent and its subagents alike. When they run out, it says "Done". */
  replies: MockReply[];
  /** Where the sessions are. `getSessionMessages` needs it as `CLAUDE_CONFIG_DIR`. */
  home: string;
  close: () => void;
}

export async function startRealAgent(replies: MockReply[] = []): Promise<RealAgent> {
  const server = createServer((request, response) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end();
    void json(request).then((body) => {
      // A request with no tools is the agent's own errand, such as naming the session.
      const isTurn = (body as { tools?: unknown[] }).tools?.length;
      const reply = (isTurn && replies.shift()) || { text: 'Done' };
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of anthropicEvents(reply)) {
        // The agent joins the blocks of all replies that share an id.
        if (event.message) Object.assign(event.message, { id: `msg_${crypto.randomUUID()}` });
        response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      }
      response.end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const home = mkdtempSync(join(tmpdir(), 'claude-agent-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLAUDE_CONFIG_DIR: home,
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ANTHROPIC_API_KEY: 'none',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  function close(): void {
    server.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { options: { cwd: home, env }, replies, home, close };
}
