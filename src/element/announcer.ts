import { matchRows } from '../core/similar.ts';
import { progress, type TodoSnapshot } from '../core/todo.ts';
import { captionOf, fill, lookOf, type TodoLabels } from './labels.ts';

const QUIET_MS = 600;
const MAX_CHANGES = 3;

/** Tells a screen reader what changed, once the changes have stopped for a moment. */
export class Announcer {
  readonly #region: HTMLElement;
  #heard: TodoSnapshot = { todos: [], idle: true };
  #latest = this.#heard;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(region: HTMLElement) {
    this.#region = region;
  }

  update(snapshot: TodoSnapshot, labels: TodoLabels, fresh: boolean): void {
    const { todos, idle } = this.#latest;
    if (!fresh && snapshot.todos === todos && snapshot.idle === idle) return;
    this.#latest = snapshot;
    this.stop();
    if (fresh || (snapshot.idle && snapshot.todos !== todos)) return this.#say('');
    this.#timer = setTimeout(() => this.#say(describe(this.#heard, snapshot, labels)), QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #say(text: string): void {
    this.#heard = this.#latest;
    this.#region.textContent = text;
  }
}

function describe(before: TodoSnapshot, after: TodoSnapshot, labels: TodoLabels): string {
  const sources = matchRows(before.todos, after.todos);
  const changes = after.todos.flatMap((todo, at) => {
    const old = before.todos[sources[at]!];
    const look = lookOf(todo, after.idle);
    if (old && lookOf(old, before.idle) === look) return [];
    return { look, text: fill(labels.change, { status: labels[look], task: captionOf(todo, look) }) };
  });
  if (!after.todos.length || (!changes.length && before.todos.length === after.todos.length)) return '';

  // What is under way matters most, so it is always said, and last. Many new tasks are left to the count.
  const active = changes.filter(({ look }) => look === 'in_progress' || look === 'paused').slice(0, MAX_CHANGES);
  const others = changes.filter(({ look }) => look !== 'in_progress' && look !== 'paused');
  const told =
    others.length > MAX_CHANGES ? others.filter(({ look }) => look !== 'pending').slice(-MAX_CHANGES) : others;
  const { completed, total } = progress(after.todos);
  return [...[...told, ...active].map(({ text }) => text), fill(labels.progress, { completed, total })].join('. ');
}
