import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, render } from 'lit';
import { createTodoStore } from 'todo-panel';
import { follow } from 'todo-panel/anthropic';
import { anthropicEvents } from '../mocks/anthropic.ts';
import { writeCall } from '../mocks/reply.ts';
import { panel, type PanelArgs } from './panel.ts';
import { CHANGES, siteMove } from './plans.ts';

export default { title: 'Motion' } satisfies Meta;

/** Click quickly to see an update land in mid-animation. */
export const StepThrough: StoryObj<PanelArgs> = {
  args: { whenDone: 'keep' },
  argTypes: { whenDone: { control: 'inline-radio', options: ['keep', 'collapse', 'hide'] } },
  render(args) {
    const box = Object.assign(document.createElement('div'), { className: 'stack' });
    function show(step: number): void {
      const [what, todos] = CHANGES.at(step % CHANGES.length)!;
      const controls = html`<button @click=${() => show(step - 1)}>Back</button
        ><button @click=${() => show(step + 1)}>Next</button>`;
      render(
        html`<p>${controls} ${what}</p>
          ${panel({ ...args, todos })}`,
        box,
      );
    }
    show(0);
    return box;
  },
};

/** Rows appear as the model writes them. A call that is stopped leaves the list as it was. */
export const Streaming: StoryObj = {
  render() {
    const store = createTodoStore();
    const todos = siteMove('>......');
    let timer: ReturnType<typeof setInterval> | undefined;

    function stop(): void {
      clearInterval(timer);
      store.stop();
    }
    function play(): void {
      stop();
      store.restore([]);
      const [events, onEvent] = [anthropicEvents({ calls: [writeCall(todos)] }), follow(store)];
      timer = setInterval(() => {
        const { done, value } = events.next();
        if (!done) return onEvent(value);
        clearInterval(timer);
        store.tool.execute({ todos });
      }, 35);
    }

    play();
    return html`<p><button @click=${play}>Replay</button><button @click=${stop}>Stop</button></p>
      <todo-panel .store=${store}></todo-panel>`;
  },
};
