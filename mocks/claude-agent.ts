import type { SpawnedProcess } from '@anthropic-ai/claude-agent-sdk';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

export interface AgentMessage {
  type: string;
  [field: string]: unknown;
}

const message = (type: string, block: object, extra?: object): AgentMessage => ({
  type,
  uuid: crypto.randomUUID(),
  parent_tool_use_id: null,
  message: { role: type, content: [block] },
  ...extra,
});

export const callMessage = (id: string, name: string, input: unknown, extra?: object): AgentMessage =>
  message('assistant', { type: 'tool_use', id, name, input }, extra);

export const resultMessage = (id: string, content: string, extra?: object): AgentMessage =>
  message('user', { type: 'tool_result', tool_use_id: id, content }, extra);

export const END: AgentMessage = { type: 'result', subtype: 'success', is_error: false };

/** Stands in for the Claude Code process, for the SDK's `spawnClaudeCodeProcess` option. */
export function mockProcess(messages: AgentMessage[]): SpawnedProcess {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const child = Object.assign(new EventEmitter(), {
    stdin,
    stdout,
    killed: false,
    exitCode: null as number | null,
    kill: () => true,
  });
  const send = (line: object): unknown => stdout.write(`${JSON.stringify(line)}\n`);
  createInterface(stdin)
    .on('line', (line) => {
      const { type, request_id } = JSON.parse(line) as AgentMessage;
      if (type === 'user') messages.forEach(send);
      else send({ type: 'control_response', response: { subtype: 'success', request_id, response: {} } });
    })
    .on('close', () => {
      stdout.end();
      child.emit('exit', (child.exitCode = 0), null);
    });
  return child;
}
