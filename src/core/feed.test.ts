import { describe, expect, it, vi } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { createTodoFeed } from './feed.ts';

const complete = (marks, id = 'a') => ({ id, state: 'complete', input: { todos: tasks(marks) } });
const draft = (todos, id = 'd') => ({ id, state: 'streaming', input: { todos } });

function after(...calls) {
  const feed = createTodoFeed();
  calls.forEach(feed.record);
  return feed;
}
const listAfter = (...calls) => after(...calls).getSnapshot().todos;

describe('a feed', () => {
  it('starts empty and idle', () => expect(createTodoFeed().getSnapshot()).toEqual({ todos: [], idle: true }));

  it('replaces the whole list', () => expect(listAfter(complete('>..'), complete('x'))).toEqual(tasks('x')));

  it('shows several active tasks', () => expect(listAfter(complete('>>'))).toEqual(tasks('>>')));

  it('ignores a call with no whole list', () => {
    expect(listAfter(complete('>'), { id: 'b', state: 'complete', input: '{"todos":[' })).toEqual(tasks('>'));
  });

  it('ignores other tools', () => {
    expect(after({ ...complete('>'), name: 'search' }).getSnapshot()).toEqual({ todos: [], idle: true });
  });

  it('follows the usual names, or only the one it is given', () => {
    const names = ['update_plan', 'mcp__app__TodoWrite', 'plan'];
    expect(names.filter(createTodoFeed().follows)).toEqual(['update_plan', 'mcp__app__TodoWrite']);
    expect(names.filter(createTodoFeed({ name: 'plan' }).follows)).toEqual(['plan']);
  });

  it('rolls back only the latest call of a repeated id', () => {
    expect(listAfter(complete('>.'), complete('x>'), { id: 'a', state: 'rejected' })).toEqual(tasks('>.'));
  });

  it('replaces all calls on restore, and is idle', () => {
    const feed = after(complete('xx'), draft(tasks('...')));
    feed.restore([complete('>', 'b')]);
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>'), idle: true });
  });

  it('keeps its snapshot, and tells no one, when a call changes nothing', () => {
    const feed = after(complete('>.'));
    const [before, listener] = [feed.getSnapshot(), vi.fn()];
    feed.subscribe(listener);
    feed.record(complete('>.', 'b'));
    expect(feed.getSnapshot()).toBe(before);
    expect(listener).not.toHaveBeenCalled();
  });

  it('keeps the identity of a row that a call leaves unchanged', () => {
    const feed = after(complete('>..'));
    const [, , last] = feed.getSnapshot().todos;
    feed.record(complete('x>.'));
    expect(feed.getSnapshot().todos[2]).toBe(last);
  });

  it('tells the other listeners when one throws', () => {
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    const [feed, listener] = [createTodoFeed(), vi.fn()];
    feed.subscribe(() => JSON.parse(''));
    feed.subscribe(listener);
    feed.start();
    expect(listener.mock.calls).toEqual([[{ todos: [], idle: false }]]);
  });

  it('stops telling a listener that has left', () => {
    const [feed, listener] = [createTodoFeed(), vi.fn()];
    feed.subscribe(listener)();
    feed.start();
    expect(listener).not.toHaveBeenCalled();
  });
});

describe('a draft', () => {
  it('updates rows in place and removes none', () =>
    expect(listAfter(complete('>..'), draft(tasks('x')))).toEqual(tasks('x..')));

  it('demotes the old active row', () => expect(listAfter(complete('..>'), draft(tasks('>')))).toEqual(tasks('>..')));

  it('adds a row after the one before it', () => {
    const [first, second] = tasks('..');
    const added = { content: 'New', status: 'pending' };
    expect(listAfter(complete('..'), draft([first, added]))).toEqual([first, added, second]);
  });

  it('moves no row', () => expect(listAfter(complete('..'), draft(tasks('..').toReversed()))).toEqual(tasks('..')));

  it('is dropped by stop', () => {
    const feed = after(complete('>'), draft(tasks('x>')));
    feed.stop();
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>'), idle: true });
  });
});
