// Vercel AI SDK: `streamText` on the server, `useChat` in the browser.
import { isFields, type Fields } from '../core/json.ts';
import { readStrictly } from '../core/strict.ts';
import type { Todo } from '../core/todo.ts';
import { createTodoTool, type TodoTool } from '../core/tool.ts';
import { authorOf, type ReadMessage } from './shared/history.ts';
import { addReminders, endWith, type Named } from './shared/reminders.ts';

export { todosFromMessages } from './shared/ui-messages.ts';

/** The input of a call that was accepted. */
interface Input {
  todos: Todo[];
}

interface Tool {
  description: string;
  /** A Standard Schema. */
  inputSchema: {
    '~standard': {
      version: 1;
      vendor: string;
      types?: { input: Input; output: Input };
      validate: (input: unknown) => { value: Input };
      jsonSchema: Record<'input' | 'output', () => Record<string, unknown>>;
    };
  };
  execute: (input: unknown, options?: { toolCallId?: string }) => string;
}

interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  output?: unknown;
}

interface ModelMessage {
  role: string;
  content: string | readonly Part[];
}

/** An entry for `tools`. To run the tool in the browser, spread it and set `execute` to `undefined`. */
export function toTool({ description, inputSchema, execute }: TodoTool = createTodoTool()): Tool {
  const jsonSchema = (): Record<string, unknown> => structuredClone(inputSchema);
  return {
    description,
    inputSchema: {
      '~standard': {
        version: 1,
        vendor: 'todo-panel',
        validate,
        jsonSchema: { input: jsonSchema, output: jsonSchema },
      },
    },
    execute(input, options) {
      const { ok, text } = execute(input, options?.toolCallId);
      // Throwing is how the SDK flags a result as an error. With no name, version 7 adds no second `Error:`.
      if (!ok) throw Object.assign(new Error(text), { name: '' });
      return text;
    },
  };
}

/** Repairs what it can and leaves refusing to `execute`, since the SDK's own error would echo the whole input. */
function validate(input: unknown): { value: Input } {
  const { todos, fault } = readStrictly(input);
  if (todos && !fault) return { value: { todos } };
  // The value is sent back to the provider, which takes only an object.
  const refused: unknown = isFields(input) ? input : { todos: input };
  return { value: refused as Input };
}

const partsOf = ({ content }: ModelMessage): readonly Part[] => (typeof content === 'string' ? [] : content);

const readMessage: ReadMessage<ModelMessage> = (message) => {
  const ofType = (type: string): Part[] => partsOf(message).filter((part) => part.type === type);
  if (message.role === 'tool') {
    const results = ofType('tool-result').map((part) => {
      const { toolCallId: id = '', output } = part;
      return { id, failed: isFields(output) && /^(error-|execution-denied)/.test(String(output.type)), output, part };
    });
    return { results };
  }
  const calls = ofType('tool-call').map(({ toolCallId: id = '', toolName: name = '', input }) => ({ id, name, input }));
  return { author: authorOf(message.role), calls };
};

/** The messages for `prepareStep`. A reminder goes inside a result, as a message after one can bring an empty reply. */
export const withReminders = <Message extends ModelMessage>(messages: readonly Message[], tool?: Named): Message[] =>
  addReminders(messages, tool, readMessage, (message, text, result) => {
    if (!result) return { ...message, content: endWith(message.content, text) };
    const remind = (part: Part): Part => ({ ...part, output: endOutputWith(part.output as Fields, text) });
    return { ...message, content: partsOf(message).map((part) => (part === result.part ? remind(part) : part)) };
  });

function endOutputWith(output: Fields, text: string): Fields {
  if (output.type === 'execution-denied') return { ...output, reason: endWith(output.reason, text) };
  const type = String(output.type);
  if (!type.endsWith('json')) return { ...output, value: endWith(output.value, text) };
  return { ...output, type: type.replace('json', 'text'), value: endWith(JSON.stringify(output.value), text) };
}
