import { describe, expect, it } from 'vitest';
import { readTodos } from './read.ts';

const pack = { content: 'Pack', status: 'completed' };
const ship = { content: 'Ship', status: 'in_progress' };
const todos = [pack, ship];
const keyed = (key) => todos.map(({ content, status }) => ({ [key]: content, status }));

describe('readTodos', () => {
  it.each(
    Object.entries({
      'a clean call': { todos },
      'a bare array': todos,
      'a call as JSON text': JSON.stringify({ todos }),
      'a list as JSON text': { todos: JSON.stringify(todos) },
      'a list encoded twice': { todos: JSON.stringify(JSON.stringify(todos)) },
      'rows as JSON text': { todos: todos.map((todo) => JSON.stringify(todo)) },
      'a fenced list': { todos: `\`\`\`json\n${JSON.stringify(todos)}\n\`\`\`` },
      'a list with a leaked closing tag': { todos: `${JSON.stringify(todos)}\n</parameter>` },
      'a nested list': { todos: { todos } },
      "Codex's plan": { explanation: 'Why', plan: keyed('step') },
      "Gemini CLI's descriptions": { todos: keyed('description') },
      "Copilot's list": { operation: 'write', todoList: keyed('title') },
      "ACP's entries": { entries: todos.map((todo) => ({ ...todo, priority: 'high' })) },
      'a call that says it does not merge': { merge: false, todos },
      'other spellings': {
        Todos: [
          { Content: 'Pack', Status: 'Done' },
          { content: 'Ship', status: 'in-progress' },
        ],
      },
      'statuses with the prefix of an enum': [
        { content: 'Pack', status: 'TODO_STATUS_COMPLETED' },
        { content: 'Ship', status: 'TaskState.PROCESSING' },
      ],
      'statuses as flags': [
        { text: 'Pack', is_done: true },
        { text: 'Ship', completed: false, inProgress: true },
      ],
      'numbered steps': { steps: keyed('description').map((row, at) => ({ step: `${at + 1}`, ...row })) },
      'a checklist on one line': { todos: '- [x] Pack - [>] Ship' },
      'a checklist with no-break spaces': { todos: '-\u00a0[x]\u00a0Pack\n-\u00a0[>]\u00a0Ship' },
      'a checklist with Windows line ends': { todos: '- [x] Pack\r\n- [>] Ship\r\n' },
    }),
  )('reads %s', (_, input) => expect(readTodos(input)).toEqual(todos));

  it.each(
    Object.entries({
      nothing: undefined,
      'a null list': { todos: null },
      'cut-off JSON': JSON.stringify({ todos }).slice(0, -2),
      'one bare task': pack,
      'a merge': { merge: true, todos },
      'a read': { action: 'read', todos: [] },
      'two lists': { todos, tasks: [pack] },
      'a blank task': { todos: [pack, { content: ' ', status: 'pending' }] },
      'prose around a checklist': { todos: 'My plan:\n- [ ] Pack' },
      'a Python literal': { todos: "[{'content': 'Pack', 'status': 'pending'}]" },
    }),
  )('finds no whole list in %s', (_, input) => expect(readTodos(input)).toBeUndefined());

  it('keeps text as written', () => {
    const todo = { content: '  <b>a</b>\n', activeForm: '- [x] b', status: 'pending' };
    expect(readTodos([todo])).toEqual([todo]);
  });

  it('keeps a description that stands beside the text', () => {
    expect(readTodos([{ ...pack, description: 'Two bags' }])).toEqual([{ ...pack, description: 'Two bags' }]);
  });

  it('keeps a tag at the start of a title', () => expect(readTodos(['[UI] Pack'])[0].content).toBe('[UI] Pack'));

  it('keeps an id, as text', () => expect(readTodos([{ ...pack, id: 0 }])).toEqual([{ ...pack, id: '0' }]));

  it('reads a missing or unknown status as pending', () => {
    const read = readTodos([{ content: 'a' }, { content: 'b', status: 'maybe' }]);
    expect(read.map(({ status }) => status)).toEqual(['pending', 'pending']);
  });
});
