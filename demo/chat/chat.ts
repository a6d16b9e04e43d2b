import { createTodoStore } from 'todo-panel';
import type { Backend } from './backend.ts';
import { createMockBackend } from './mock-backend.ts';
import { createServerBackend, type Server } from './server-backend.ts';
import { addTurn, createFork, pathOf, type Fork, type Turn } from './tree.ts';

const STORAGE_KEY = 'todo-panel-demo';

/** What a reload keeps. It holds no task list and no key. The two formats differ, so each has its own conversation. */
interface Saved {
  mocked: Fork;
  real: Fork;
  server?: Server;
}

/** The state of the app. */
export class Chat {
  readonly store = createTodoStore();
  readonly isFirstVisit = !sessionStorage.getItem(STORAGE_KEY);
  lastRequest: string | undefined;
  running: Turn | undefined;

  readonly #saved: Saved = this.isFirstVisit
    ? { mocked: createFork(), real: createFork() }
    : (JSON.parse(sessionStorage.getItem(STORAGE_KEY)!) as Saved);
  readonly #speed: number;
  readonly #listeners = new Set<() => void>();
  #version = 0;
  #key = '';
  #abort = new AbortController();
  #settled = Promise.resolve();

  constructor(speed: number) {
    this.#speed = speed;
    this.store.restore(this.backend.toCalls(this.history));
    addEventListener('pagehide', () => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#saved)));
  }

  get server(): Server | undefined {
    return this.#saved.server;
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
  async send(prompt: string, fork?: Fork): Promise<void> {
    await this.#change(() => addTurn(fork ?? this.path.at(-1)?.turn ?? this.#root, prompt));
    this.#settled = this.#run(this.path.at(-1)!.turn);
  }

  choose(fork: Fork, branch: number): Promise<void> {
    return this.#change(() => (fork.chosen = branch));
  }

  clear(): Promise<void> {
    return this.#change(() => Object.assign(this.#root, createFork()));
  }

  connect(server: Server | undefined, key = ''): Promise<void> {
    return this.#change(() => {
      this.#saved.server = server;
      this.#key = key;
    });
  }

  stop(): void {
    this.#abort.abort();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getVersion = (): number => this.#version;

  /** Ends any run and changes which messages are current. The list then follows from those messages alone. */
  async #change(change: () => unknown): Promise<void> {
    this.stop();
    await this.#settled;
    change();
    this.store.restore(this.backend.toCalls(this.history));
    this.lastRequest = undefined;
    this.#notify();
  }

  async #run(turn: Turn): Promise<void> {
    const { signal } = (this.#abort = new AbortController());
    const { history } = this;
    const start = history.length - 1;
    const keep = (delta = ''): void => {
      turn.partial = history.length - start > turn.messages.length ? delta : turn.partial + delta;
      turn.messages = history.slice(start);
      this.#notify();
    };
    const onRequest = (body: string): void => {
      this.lastRequest = body;
      keep();
    };

    this.running = turn;
    try {
      await this.backend.run(this.store, history, { signal, onText: keep, onRequest });
      turn.finished = true;
    } catch (error) {
      if (!signal.aborted) turn.error = (error as Error).message;
    }
    this.running = undefined;
    keep();
  }

  #notify(): void {
    this.#version++;
    for (const listener of this.#listeners) listener();
  }
}
