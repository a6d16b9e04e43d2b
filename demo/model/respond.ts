import type Anthropic from '@anthropic-ai/sdk';
import { readTodos } from 'todo-panel';
import { toCalls } from 'todo-panel/anthropic';
import { writeCall, type MockReply } from '../../mocks/reply.ts';
import { improvise } from './improvise.ts';
import { STORIES } from './stories.ts';

/** The mocked model. Like a real one it keeps no state: it replays its script against the messages it is sent. */
export function respond(messages: Anthropic.MessageParam[]): MockReply {
  const start = messages.findLastIndex(({ role, content }) => role === 'user' && typeof content === 'string');
  const prompt = messages[start]!.content as string;
  const earlier = readTodos(toCalls(messages.slice(0, start)).at(-1)?.input) ?? [];
  const script = STORIES.find((story) => story.prompt === prompt)?.play() ?? improvise(prompt, earlier);

  let next = script.next();
  for (const { role, content } of messages.slice(start)) {
    if (role !== 'user' || typeof content === 'string') continue;
    next = script.next({
      refused: content.some((block) => block.type === 'tool_result' && block.is_error),
      reminded: content.some((block) => block.type === 'text' && block.text.startsWith('<system-reminder>')),
    });
  }
  const { text, todos } = next.value ?? { text: 'I will leave it there.' };
  return { text, calls: todos ? [writeCall(todos, `toolu_${messages.length}`)] : [] };
}
