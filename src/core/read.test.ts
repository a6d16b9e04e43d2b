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

  it('keeps an id, as text', () => expect(readTodos([{ ...pack, id: 0 }])).toEqual([{ ...pack, id: '0' }]));

  it('reads a missing or unknown status as pending', () => {
    const read = readTodos([{ content: 'a' }, { content: 'b', status: 'maybe' }]);
    expect(read.map(({ status }) => status)).toEqual(['pending', 'pending']);
  });
});
