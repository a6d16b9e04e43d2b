import { expect, it } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { watchLists } from '../../mocks/watch.ts';
import { createTodoFeed, createTodoStore } from '../index.ts';
import { answer, follow } from './gemini.ts';

const chunk = (functionCall) => ({ candidates: [{ content: { parts: [{ functionCall }] } }] });
const piece = (jsonPath, stringValue) => chunk({ partialArgs: [{ jsonPath, stringValue }], willContinue: true });

it('echoes an id only if it was given one', () => {
  const [plain, withId] = [undefined, 'a'].map(
    (id) => answer(createTodoStore(), chunk({ id, name: 'TodoWrite', args: { todos: [] } }))[0],
  );
  expect(plain.functionResponse).not.toHaveProperty('id');
  expect(withId.functionResponse.id).toBe('a');
});

it('shows the rows of streamed arguments as they finish', () => {
  const feed = createTodoFeed();
  const lists = watchLists(feed);
  const pieces = tasks('>.').flatMap((todo, at) =>
    Object.entries(todo).map(([key, text]) => piece(`$.todos[${at}].${key}`, text)),
  );
  [chunk({ name: 'TodoWrite', willContinue: true }), ...pieces, chunk({})].forEach(follow(feed));
  expect(lists).toEqual([tasks('>'), tasks('>.')]);
});

it('lets no streamed path reach a prototype', () => {
  const paths = ['$.__proto__.leak', '$.todos[0].content', '$.todos.__proto__.leak', '$.todos.constructor.leak'];
  [chunk({ name: 'TodoWrite', args: {}, willContinue: true }), ...paths.map((path) => piece(path, 'x'))].forEach(
    follow(createTodoFeed()),
  );
  expect([{}, [], Array].filter((each) => 'leak' in each)).toEqual([]);
});
