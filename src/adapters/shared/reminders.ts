import type { Call, Result } from '../../core/call.ts';
import { isListTool } from '../../core/dialects.ts';
import { readTodos } from '../../core/read.ts';
import { LEFT_ACTIVE, OUTDATED, reminder } from '../../core/text.ts';
import { isActive, isOpen, type Todo } from '../../core/todo.ts';
import { pairCalls, type Message, type ReadMessage } from './history.ts';
import { isGood, textOf } from './results.ts';

const STEPS_UNTIL_OUTDATED = 15;

/** The tool whose calls count. With none, the well-known names do. */
export interface Named {
  name: string;
}

export interface Reminder {
  text: string;
  /** The index of the message that it ends. */
  at: number;
  /** The result in that message that it ends. A user's message has none. */
  result?: Result;
  /** The index of the last message of that result's step. */
  stepEnd?: number;
}

interface Answered {
  result: Result;
  at: number;
  /** The call, if it is to our tool. */
  ours?: Call;
}

/**
 * The reminders that a history has earned: at most one for each write. Each depends only on what precedes it, so it
 * stays in place in later requests.
 */
export function dueReminders(messages: readonly Message[], tool: Named | undefined): Reminder[] {
  const ourCalls = new Map<Result | undefined, Call>();
  for (const [call, result] of pairCalls(messages)) if (isListTool(call.name, tool?.name)) ourCalls.set(result, call);

  const reminders: Reminder[] = [];
  /** The last write, until it has had its reminder. */
  let todos: readonly Todo[] = [];
  let stepsSinceWrite = 0;
  let step: Answered[] = [];
  let followsResults = false;

  function remind(due: Reminder): void {
    reminders.push(due);
    todos = [];
  }

  function endStep(stepEnd: number): void {
    const written = step.map(listWritten).findLast((list) => list);
    todos = written ?? todos;
    stepsSinceWrite = written ? 0 : stepsSinceWrite + 1;
    const isOutdated = stepsSinceWrite === STEPS_UNTIL_OUTDATED && todos.some(isOpen);
    const text = isOutdated ? OUTDATED : reminder(todos);
    const holder = step.findLast(({ ours }) => ours) ?? step.at(-1);
    if (text && holder) remind({ text, at: holder.at, result: holder.result, stepEnd });
    step = [];
  }

  for (const [at, { results, author }] of messages.entries()) {
    if (results) {
      for (const result of results) step.push({ result, at, ours: ourCalls.get(result) });
      if (!messages[at + 1]?.results && step.length) endStep(at);
      followsResults = true;
    } else if (author === 'model') {
      followsResults = false;
    } else if (author === 'user' && !followsResults && todos.some(isActive)) {
      remind({ text: LEFT_ACTIVE, at });
    }
  }
  return reminders;
}

const listWritten = ({ ours, result }: Answered): Todo[] | undefined =>
  ours && isGood(result) ? readTodos(ours.input) : undefined;

/** A history with its reminders. `place` returns a copy of the message, and must not add a reminder that is there. */
export function addReminders<Stored>(
  history: readonly Stored[],
  tool: Named | undefined,
  read: ReadMessage<NoInfer<Stored>>,
  place: (message: Stored, text: string, result: Result | undefined) => NoInfer<Stored>,
): Stored[] {
  const sent = [...history];
  for (const { text, at, result } of dueReminders(history.map(read), tool)) sent[at] = place(sent[at]!, text, result);
  return sent;
}

/** Content that is a text or a list of parts, with the reminder at its end, once. */
export function endWith(content: unknown, text: string, partType = 'text'): unknown {
  const old = textOf(content);
  if (old.endsWith(text)) return content;
  if (Array.isArray(content)) return [...(content as unknown[]), { type: partType, text }];
  return old ? `${old}\n\n${text}` : text;
}
