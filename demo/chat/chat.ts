import { createTodoStore } from 'todo-panel';
import type { Backend } from './backend.ts';
import { createMockBackend } from './mock-backend.ts';
import { Run } from './run.ts';
import { createServerBackend, type Server } from './server-backend.ts';
import { addTurn, createFork, pathOf, type Fork, type Turn } from './tree.ts';

const STORAGE_KEY = 'todo-panel-demo';

/** What a reload keeps. It holds no task list and no key. The two formats differ, so each has its own conversation. */
interface Saved {
  mocked: Fork;
  real: Fork;
  server?: Server;
  hadKey?: boolean;
}

/** The state of the app. */
export class Chat {
  readonly store = createTodoStore();
  readonly isFirstVisit = !sessionStorage.getItem(STORAGE_KEY);

  readonly #saved: Saved = this.isFirstVisit
    ? { mocked: createFork(), real: createFork() }
    : (JSON.parse(sessionStorage.getItem(STORAGE_KEY)!) as Saved);
  readonly #speed: number;
  readonly #listeners = new Set<() => void>();
  #version = 0;
  #key = '';
  #lastRun: Run | undefined;

  constructor(speed: number) {
    this.#speed = speed;
    this.store.restore(this.backend.toCalls(this.history));
    addEventListener('pagehide', () => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#saved)));
  }

  get server(): Server | undefined {
    return this.#saved.server;
  }

  get key(): string {
    return this.#key;
  }

  /** The server was given a key, which a reload has forgotten. */
  get needsKey(): boolean {
    return !!this.#saved.hadKey && !this.#key;
  }

  /** The run that is going on. */
  get run(): Run | undefined {
    return this.#lastRun?.isOver ? undefined : this.#lastRun;
  }

  get lastRequest(): string | undefined {
    return this.#lastRun?.lastRequest;
  }

  get backend(): Backend {
    return this.server ? createServerBackend(this.server, this.#key) : createMockBackend(this.#speed);
  }

  get path(): { fork: Fork; turn: Turn }[] {
    return pathOf(this.#root);
  }

  get history(): unknown[] {
    return this.path.flatMap(({ turn }) => turn.messages);
  }

  get #root(): Fork {
    return this.server ? this.#saved.real : this.#saved.mocked;
  }

  /** Adds a turn at the end, or, for a retry or an edit, as a new branch of an earlier fork. */
  send(prompt: string, fork?: Fork): void {
    this.#change(() => addTurn(fork ?? this.path.at(-1)?.turn ?? this.#root, prompt));
    this.#lastRun = new Run(this.path.at(-1)!.turn, this.history, () => this.#notify());
    void this.#lastRun.play(this.backend, this.store);
  }

  choose(fork: Fork, branch: number): void {
    if (fork.branches[branch]) this.#change(() => (fork.chosen = branch));
  }

  clear(): void {
    this.#change(() => Object.assign(this.#root, createFork()));
  }

  connect(server: Server | undefined, key = ''): void {
    this.#change(() => {
      this.#saved.server = server;
      this.#saved.hadKey = !!key;
      this.#key = key;
    });
  }

  stop(): void {
    this.run?.stop();
    // A tool may take a while to return, and the list should rest at once.
    this.store.stop();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getVersion = (): number => this.#version;

  /** Ends any run and changes which messages are current. The list then follows from those messages alone. */
  #change(change: () => unknown): void {
    this.stop();
    this.#lastRun = undefined;
    change();
    this.store.restore(this.backend.toCalls(this.history));
    this.#notify();
  }

  #notify(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
