// The agent's other tools. They only take time and make up a result.
import type Anthropic from '@anthropic-ai/sdk';

interface Tool {
  /** The name of its one argument. */
  argument: string;
  /** What the visitor reads before the argument: before, during and after the call. */
  verbs: { todo: string; doing: string; done: string };
  ms: number;
  result: string;
  needsApproval?: boolean;
}

export type ToolName = 'search' | 'read_file' | 'edit_file' | 'run_tests' | 'run_command';

export const TOOLS: Record<ToolName, Tool> = {
  search: {
    argument: 'query',
    verbs: { todo: 'search for', doing: 'Searching for', done: 'Searched for' },
    ms: 1200,
    result: '12 matches in 3 files.',
  },
  read_file: {
    argument: 'path',
    verbs: { todo: 'read', doing: 'Reading', done: 'Read' },
    ms: 1000,
    result: '(The 84 lines of the file.)',
  },
  edit_file: {
    argument: 'path',
    verbs: { todo: 'edit', doing: 'Editing', done: 'Edited' },
    ms: 1400,
    result: 'The file was changed.',
  },
  run_tests: {
    argument: 'path',
    verbs: { todo: 'run', doing: 'Running', done: 'Ran' },
    ms: 3000,
    result: '42 passed, 0 failed.',
  },
  run_command: {
    argument: 'command',
    verbs: { todo: 'run', doing: 'Running', done: 'Ran' },
    ms: 2000,
    result: 'Exit code 0.',
    needsApproval: true,
  },
};

export const TOOL_DEFINITIONS = Object.entries(TOOLS).map(([name, { argument }]): Anthropic.Tool => ({
  name,
  input_schema: { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] },
}));

/** A call to one of these tools. */
export interface ToolUse {
  id: string;
  name: ToolName;
  target: string;
}

export function toToolUse({ id, name, input }: Anthropic.ToolUseBlockParam): ToolUse {
  const { argument } = TOOLS[name as ToolName];
  return { id, name: name as ToolName, target: (input as Record<string, string>)[argument]! };
}
