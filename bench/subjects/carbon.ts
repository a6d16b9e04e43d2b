import '@carbon/ai-chat-components/es/components/chain-of-thought/index.js';
import { html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { register } from '../page.ts';
import { captionOf, type Task } from '../plan.ts';

// Carbon has no pending status. Its still icon stands in, which is cheaper for it than a spinner in every row.
const step = (task: Task): unknown =>
  html`<cds-aichat-chain-of-thought-step
    title=${captionOf(task)}
    status=${task.status === 'in_progress' ? 'processing' : 'success'}
  ></cds-aichat-chain-of-thought-step>`;

register((box) => ({
  show: (tasks) =>
    void render(
      html`<cds-aichat-chain-of-thought open>${repeat(tasks, ({ key }) => key, step)}</cds-aichat-chain-of-thought>`,
      box,
    ),
  remove: () => void render(nothing, box),
}));
