import { betaStandardSchemaTool } from '@anthropic-ai/sdk/helpers/beta/standard-schema';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { RunContext, tool } from '@openai/agents';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { todoWriteSchema } from './schema.ts';
import { createTodoTool } from './tool.ts';

const { name, description, inputSchema, execute } = createTodoTool();
const run = (input) => execute(input).text;
const call = { todos: tasks('x>') };

it.each([betaZodTool, betaStandardSchemaTool])("fits Anthropic's %o", (helper) => {
  const made = helper({ name, description, inputSchema: todoWriteSchema, run });
  expect(JSON.stringify(made.input_schema)).toMatch(/todos.*activeForm.*in_progress/);
  expect(made.run(made.parse(call))).toBe(run(call));
});

it("fits the OpenAI Agents SDK's tool", async () => {
  const made = tool({ name, description, parameters: todoWriteSchema, execute: run });
  expect(made.parameters).toMatchObject(inputSchema);
  expect(await made.invoke(new RunContext(), JSON.stringify(call))).toBe(run(call));
});

it("fits an MCP server's registerTool", async () => {
  const server = new McpServer({ name: 'plan', version: '1.0.0' });
  server.registerTool(name, { inputSchema: todoWriteSchema }, (input) => ({
    content: [{ type: 'text', text: run(input) }],
  }));
  const client = new Client({ name: 'test', version: '1.0.0' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  expect((await client.listTools()).tools[0].inputSchema).toMatchObject(inputSchema);
  expect((await client.callTool({ name, arguments: call })).content[0].text).toBe(run(call));
});

it.each([
  ['createTodoStore', false],
  ['todoWriteSchema', true],
])('a bundle of %s holds zod: %s', (exported, holdsZod) => {
  const stdin = { contents: `export { ${exported} } from '../index.ts';`, resolveDir: import.meta.dirname };
  const [{ text }] = buildSync({ stdin, bundle: true, write: false, format: 'esm' }).outputFiles;
  expect(text.includes('_zod')).toBe(holdsZod);
});
