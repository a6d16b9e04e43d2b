// `todoWriteSchema` fits each SDK's helper with no cast, and types the input. The type checker runs this file.
import { betaStandardSchemaTool } from '@anthropic-ai/sdk/helpers/beta/standard-schema';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import type { McpServer } from '@modelcontextprotocol/server';
import { tool } from '@openai/agents';
import { todoWriteSchema as inputSchema } from './schema.ts';
import { formatTodos } from './text.ts';

declare const server: McpServer;
const definition = { name: 'TodoWrite', description: 'Plan' };

betaZodTool({ ...definition, inputSchema, run: ({ todos }) => formatTodos(todos) });
betaStandardSchemaTool({ ...definition, inputSchema, run: ({ todos }) => formatTodos(todos) });
tool({ ...definition, parameters: inputSchema, execute: ({ todos }) => formatTodos(todos) });
server.registerTool('TodoWrite', { inputSchema }, ({ todos }) => ({
  content: [{ type: 'text', text: formatTodos(todos) }],
}));
