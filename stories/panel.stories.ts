import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { marksAt, tasks } from '../mocks/plans.ts';
import { codeOf } from './code.ts';
import { controlsOf, panelDefaults, type Args } from './controls.ts';
import { drawHtml } from './draw.ts';
import dismissible from './examples/dismissible.html?raw';
import { siteMove } from './plans.ts';

const PANEL = '<todo-panel></todo-panel>';

/** `<todo-panel>` shows an agent's plan, live. */
export default {
  title: 'Panel',
  decorators: [drawHtml],
  render: (args) => codeOf(PANEL, args),
  argTypes: controlsOf('todo-panel'),
  args: { ...panelDefaults, todos: siteMove('xxx>...') },
  parameters: { docs: { withControls: true } },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Running: Story = {};
export const Planned: Story = { args: { todos: siteMove('.....') } };
/** The run is over with a task still open, so nothing spins. */
export const Paused: Story = { args: { idle: true } };
export const Finished: Story = { args: { todos: siteMove('xxxxx'), idle: true } };
export const EveryStatus: Story = { args: { todos: siteMove('x-!>.') } };
/** With `maxInProgress` raised, or from an agent that allows it. */
export const SeveralActive: Story = { args: { todos: siteMove('x>>>.') } };
export const Collapsed: Story = { args: { collapsed: true } };
export const CollapsedWhenDone: Story = { args: { todos: siteMove('xxxxx'), whenDone: 'collapse' } };

/** At rest or finished, the panel has a button that hides it until the list changes. */
export const Dismissible: Story = {
  args: { todos: siteMove('xx>'), idle: true, dismissible: true },
  render: (args) => codeOf(dismissible, args),
};

export const Empty: Story = {
  args: { todos: [] },
  render: (args) => codeOf(`${PANEL}\n<p>With no tasks, the panel takes no space.</p>`, args),
};

/** The height is capped, and the active row stays in view until you scroll away. */
export const Long: Story = { args: { todos: tasks(marksAt(40, 24)) } };

export const Narrow: Story = {
  args: {
    todos: tasks('x>.', [
      ['Read packages/billing/src/invoices/rounding/half-even.ts'],
      ['Explain why two equal totals can round to different cents'],
      ['Escape <b>markup</b> & `code`'],
    ]),
  },
  render: (args) => codeOf(`<div style="width: 240px">\n${PANEL}\n</div>`, args),
};

/** Each text has its own direction. */
export const Multilingual: Story = {
  args: {
    todos: tasks('xx>...', [
      ['Änderungen übersetzen'],
      ['更新履歴を翻訳する'],
      ['Переклад довідки'],
      ['راجع الترجمة العربية (v2)'],
      ['סכם את ההערות'],
      ['हिंदी अनुवाद जाँचें'],
    ]),
  },
};

export const RightToLeft: Story = {
  args: {
    todos: tasks('x>.', [['اجمع الملاحظات'], ['اكتب المسودة', 'جارٍ كتابة المسودة'], ['أرسل التقرير']]),
    labels: { title: 'المهام', pending: 'قيد الانتظار', in_progress: 'قيد التنفيذ', completed: 'مكتملة' },
  },
  render: (args) => codeOf(`<div dir="rtl" lang="ar">\n${PANEL}\n</div>`, args),
};
