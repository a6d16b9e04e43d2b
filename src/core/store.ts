import { DEFAULT_NAME } from './dialects.ts';
import { createFeed, type TodoFeed } from './feed.ts';
import { judge } from './refusal.ts';
import { createTool, type TodoTool, type TodoToolOptions } from './tool.ts';

export interface TodoStore extends TodoFeed {
  tool: TodoTool;
}

/** A feed with its own tool, for one conversation. It judges every call by that tool's rules. */
export function createTodoStore(options: TodoToolOptions = {}): TodoStore {
  const [feed, settle] = createFeed(options.name ?? DEFAULT_NAME, (input) => judge(input, options.maxInProgress).todos);
  return { ...feed, tool: createTool(options, settle) };
}
