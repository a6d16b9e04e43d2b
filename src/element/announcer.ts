import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isActive, progress } from '../core/todo.ts';
import { fill, type TodoLabels } from './labels.ts';
import { haveSameTasks, type Row } from './plan.ts';
import type { Shown } from './source.ts';

/** An update's motions are ended in the frame that announces it, so this is a little less than their duration. */
const QUIET_MS = 600;
const MAX_CHANGES = 3;

interface Host extends ReactiveControllerHost {
  readonly shown: Shown;
  readonly words: TodoLabels;
}

/** Tells a screen reader what changed, once the changes have stopped for a moment. */
export class Announcer implements ReactiveController {
  readonly #host: Host;
  readonly #speak: (text: string) => void;
  #heard: readonly Row[] = [];
  #latest: readonly Row[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, speak: (text: string) => void) {
    this.#host = host;
    this.#speak = speak;
    host.addController(this);
  }

  hostUpdated(): void {
    const { plan, fresh } = this.#host.shown;
    if (!fresh && plan.rows === this.#latest) return;
    const arrivesIdle = plan.idle && !haveSameTasks(plan.rows, this.#latest);
    this.#latest = plan.rows;
    clearTimeout(this.#timer);
    if (fresh || arrivesIdle) this.#say('');
    else this.#timer = setTimeout(() => this.#say(describe(this.#heard, plan.rows, this.#host.words)), QUIET_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #say(text: string): void {
    this.#heard = this.#latest;
    this.#speak(text);
  }
}

function describe(before: readonly Row[], after: readonly Row[], words: TodoLabels): string {
  const oldLooks = new Map(before.map(({ key, look }) => [key, look]));
  const changed = after.filter(({ key, look }) => oldLooks.get(key) !== look);
  if (!after.length || (!changed.length && before.length === after.length)) return '';

  // What is under way matters most, so it is always said, and last. Many new tasks are left to the count.
  const active = changed.filter(isActive).slice(0, MAX_CHANGES);
  let others = changed.filter((row) => !isActive(row));
  if (others.length > MAX_CHANGES) others = others.filter(({ look }) => look !== 'pending').slice(-MAX_CHANGES);

  const changes = [...others, ...active].map((row) =>
    fill(words.change, { status: words[row.look], task: row.caption }),
  );
  const { completed, total } = progress(after);
  return [...changes, fill(words.progress, { completed, total })].join('. ');
}
