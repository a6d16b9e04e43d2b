export type { TodoCall } from './core/call.ts';
export { todoSystemPrompt } from './core/definition.ts';
export { createTodoFeed, type TodoFeed } from './core/feed.ts';
export { readTodos } from './core/read.ts';
export { todoWriteSchema } from './core/schema.ts';
export { createTodoStore, type TodoStore } from './core/store.ts';
export { formatTodos, reminder } from './core/text.ts';
export { progress, type Todo, type TodoProgress, type TodoSnapshot, type TodoStatus } from './core/todo.ts';
export { createTodoTool, type TodoResult, type TodoTool, type TodoToolOptions } from './core/tool.ts';
