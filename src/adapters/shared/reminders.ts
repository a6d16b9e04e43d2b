import { isListTool } from '../../core/dialects.ts';
import { readTodos } from '../../core/read.ts';
import { OUTDATED, reminder } from '../../core/text.ts';
import { isOpen, type Todo } from '../../core/todo.ts';
import { readHistory, type ReadMessage } from './history.ts';

const STEPS_UNTIL_OUTDATED = 15;

/** The tool whose calls count. With none, the well-known names do. */
export interface Named {
  name: string;
}

/**
 * Adds the reminders that a history has earned. Each depends only on what precedes it, so it stays in place in later
 * requests. `place` returns what to send in place of a step's last message, and must not add a reminder that is there.
 */
export function addReminders<Message, Added = never>(
  history: readonly Message[],
  tool: Named | undefined,
  read: ReadMessage<Message>,
  place: (message: Message, text: string, next: Message | undefined) => (Message | Added)[],
): (Message | Added)[] {
  const { accepted, stepEnds } = readHistory(history, read);
  const writes = new Map<number, Todo[]>();
  for (const { name, input, stepEnd } of accepted) {
    const todos = isListTool(name, tool?.name) && readTodos(input);
    if (todos) writes.set(stepEnd, todos);
  }

  const reminders = new Map<number, string | undefined>();
  let outdatedAt = -1;
  stepEnds.forEach((end, step) => {
    const todos = writes.get(end);
    if (todos) {
      const stalled = reminder(todos);
      reminders.set(end, stalled);
      outdatedAt = !stalled && todos.some(isOpen) ? step + STEPS_UNTIL_OUTDATED : -1;
    } else if (step === outdatedAt) {
      reminders.set(end, OUTDATED);
    }
  });

  return history.flatMap((message, at) => {
    const text = reminders.get(at);
    return text ? place(message, text, history[at + 1]) : [message];
  });
}

/** A result's text with the reminder at its end, once. */
export const appendOnce = (output: string, text: string): string =>
  output.endsWith(text) ? output : `${output}\n\n${text}`;
