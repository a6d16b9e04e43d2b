import { describe, expect, it, vi } from 'vitest';
import { tasks } from '../../mocks/plans.ts';
import { createTodoFeed } from './feed.ts';

const complete = (marks, id = 'a') => ({ id, state: 'complete', input: { todos: tasks(marks) } });
const draft = (todos, id = 'd') => ({ id, state: 'streaming', input: { todos } });
const NEXT = tasks('>', [['Start something else']]);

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

  it('takes the place of a finished plan', () => expect(listAfter(complete('xxx'), draft(NEXT))).toEqual(NEXT));

  it('waits while another plan is unfinished', () =>
    expect(listAfter(complete('x>'), draft(NEXT))).toEqual(tasks('x>')));

  it('is not taken for the same plan by its ids', () => {
    const numbered = (todos) => todos.map((todo, at) => ({ ...todo, id: `${at}` }));
    const old = { id: 'a', state: 'complete', input: numbered(tasks('xxx')) };
    expect(listAfter(old, draft(numbered(NEXT)))).toEqual(numbered(NEXT));
  });

  it('is hidden by a later call that is accepted', () => {
    expect(listAfter(draft(tasks('>..')), complete('x'))).toEqual(tasks('x'));
  });

  it('moves no row', () => expect(listAfter(complete('..'), draft(tasks('..').toReversed()))).toEqual(tasks('..')));

  it('is dropped by stop', () => {
    const feed = after(complete('>'), draft(tasks('x>')));
    feed.stop();
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>'), idle: true });
  });
});

describe('a merge', () => {
  const pack = { id: 'p', content: 'Pack', activeForm: 'Packing', status: 'in_progress' };
  const merged = (...todos) =>
    listAfter(
      { id: 'a', state: 'complete', input: [pack] },
      { id: 'b', state: 'complete', input: { merge: true, todos } },
    );

  it('keeps the fields that it leaves out', () => {
    expect(merged({ id: 'p', status: 'done' })).toEqual([{ ...pack, status: 'completed' }]);
  });

  it('does not take a description for the text', () => {
    expect(merged({ id: 'p', description: 'Two bags' })).toEqual([{ ...pack, description: 'Two bags' }]);
  });

  it('adds a new id at the end, if it has a text', () => {
    const added = merged({ id: 'q', content: 'Pack' }, { id: 'r', status: 'done' });
    expect(added).toEqual([pack, { id: 'q', content: 'Pack', status: 'pending' }]);
  });

  it('changes nothing if it would pass the limit of tasks', () => {
    expect(merged(...Array.from({ length: 1000 }, (_, id) => ({ id, content: `Task ${id}` })))).toEqual([pack]);
  });
});

describe('set', () => {
  it('shows a list in any dialect, and wakes the feed', () => {
    const feed = createTodoFeed();
    feed.set({ plan: [{ step: 'Pack', status: 'done' }] });
    expect(feed.getSnapshot()).toEqual({ todos: [{ content: 'Pack', status: 'completed' }], idle: false });
  });

  it.each([[tasks('>')], [undefined], [{ messages: [] }]])('wakes nothing for the same list or none: %j', (input) => {
    const feed = after(complete('>'));
    feed.stop();
    feed.set(input);
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>'), idle: true });
  });
});

describe('restore', () => {
  const summary = { id: 's', state: 'summarized' };
  const add = (id) => ({ id, state: 'complete', input: { merge: true, todos: [{ id, content: id }] } });
  const textsOf = (feed) => feed.getSnapshot().todos.map(({ content }) => content);

  it('applies patches to the list that it starts from', () => {
    const feed = after(add('old'));
    feed.restore([summary, add('b')], { from: tasks('x', [['a']]) });
    expect(textsOf(feed)).toEqual(['a', 'b']);
  });

  it('goes on from its own list after a summary, and skips the calls that it has', () => {
    const renamed = { id: 'c', state: 'complete', input: { merge: true, todos: [{ id: 'a', content: 'renamed' }] } };
    const feed = after(add('a'), renamed);
    feed.restore([summary, add('a'), add('b')]);
    expect(textsOf(feed)).toEqual(['renamed', 'b']);
  });

  it('shows nothing for a call that waits', () => {
    const feed = createTodoFeed();
    feed.restore([{ ...complete('>'), state: 'waiting' }], { idle: false });
    expect(feed.getSnapshot()).toEqual({ todos: [], idle: false });
  });
});

describe('a run', () => {
  it('wakes nothing by itself', () => expect(createTodoFeed().run().getSnapshot().idle).toBe(true));

  it.each([
    ['its own stop', (_, run) => run.stop()],
    ['the next run', (feed) => feed.run()],
    ["the feed's stop", (feed) => feed.stop()],
    ["the feed's restore", (feed) => feed.restore([complete('>.')])],
  ])('loses its drafts at %s, and changes nothing after it', (_, end) => {
    const feed = after(complete('>.'));
    const run = feed.run();
    run.record(draft(tasks('x>')));
    end(feed, run);
    run.record(complete('xx'));
    run.set([]);
    run.restore([]);
    run.run().start();
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>.'), idle: true });
  });

  it('is not disturbed by the stop of the run before', () => {
    const feed = createTodoFeed();
    const old = feed.run();
    feed.run().record(draft(tasks('>')));
    old.stop();
    expect(feed.getSnapshot()).toEqual({ todos: tasks('>'), idle: false });
  });
});
