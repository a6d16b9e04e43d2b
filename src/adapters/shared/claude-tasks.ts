// Claude's Task tools change one task at a time. The agent repairs odd arguments, so the result is the truth.
import type { Call, Result } from '../../core/call.ts';
import { readStatus } from '../../core/dialects.ts';
import { asId, asText, isFields, type Fields } from '../../core/json.ts';
import { MAX_TEXT } from '../../core/limits.ts';
import type { TaskPatch } from '../../core/plan.ts';
import type { Todo } from '../../core/todo.ts';
import { isGood, textOf } from './results.ts';

export const isTaskTool = (name: string): boolean => /^Task(Create|Update|List)$/.test(name);

/** What a Task call did, if anything. A stored session and a subagent have only the result's text, and no `data`. */
export function readPatch(call: Call, result: Result): TaskPatch | undefined {
  const input = fieldsOf(call.input);
  const data = fieldsOf(result.data);
  const text = textOf(result.output);
  const taskId = asId(data.taskId ?? input.taskId ?? input.task_id ?? input.id);

  const isMissing = data.error === 'Task not found' || /^(<tool_use_error>)?Task not found/.test(text);
  if (isMissing && taskId) return { type: 'remove', id: taskId };
  if (!isGood(result)) return undefined;
  if (call.name === 'TaskCreate') return readCreate({ ...fieldsOf(input.task), ...input }, fieldsOf(data.task), text);
  if (call.name === 'TaskList') return readList(data.tasks, text);

  // An update that a hook has blocked has no error flag.
  const updated = /^Updated task #(\S+)/.exec(text);
  const id = updated?.[1] ?? taskId;
  if (!id || !(data.success ?? (updated || !text))) return undefined;
  return input.status === 'deleted' ? { type: 'remove', id } : { type: 'update', task: { id, ...readFields(input) } };
}

function readCreate(input: Fields, created: Fields, text: string): TaskPatch | undefined {
  const [, idInText, subjectInText] = /^Task #(\S+) created(?: successfully: (.*))?/s.exec(text) ?? [];
  const id = asId(created.id ?? idInText);
  const { content, ...fields } = readFields({ ...input, subject: created.subject ?? subjectInText ?? input.subject });
  if (!id || !content) return undefined;
  if (fields.description === content) delete fields.description;
  return { type: 'create', task: { id, content, ...fields, status: 'pending' } };
}

function readList(listed: unknown, text: string): TaskPatch | undefined {
  if (Array.isArray(listed)) return { type: 'list', tasks: readListed(listed.map(fieldsOf)) };
  // Lines read `#2 [pending] Subject (owner) [blocked by #1]`.
  const lines = [...text.matchAll(/^#(\S+) \[(\w+)\] (.*?)(?: \[blocked by [#\d, ]*\])?$/gm)];
  if (!lines.length && !text.startsWith('No tasks found')) return undefined;
  const tasks = readListed(lines.map(([, id, status, subject]) => ({ id, status, subject })));
  return { type: 'list', tasks, fromText: true };
}

/** In the order of creation, which TaskList does not keep. */
function readListed(rows: Fields[]): Todo[] {
  const tasks = rows.flatMap((row) => {
    const id = asId(row.id);
    // The agent lets a subject be blank.
    const { content = `#${id}`, status = 'pending' } = readFields(row);
    return id ? { id, content, status } : [];
  });
  return tasks.sort((a, b) => Number(a.id) - Number(b.id));
}

/** The fields that are given, and no key for any other. The agent holds a text of any length, so ours is clipped. */
function readFields(given: Fields): Partial<Todo> {
  const fields = {
    content: asText(given.subject)?.slice(0, MAX_TEXT),
    status: readStatus(given.status),
    activeForm: asText(given.activeForm ?? given.active_form)?.slice(0, MAX_TEXT),
    description: asText(given.description)?.slice(0, MAX_TEXT),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
