import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { marksAt, tasks } from '../mocks/plans.ts';
import { panel, type PanelArgs } from './panel.ts';
import { siteMove } from './plans.ts';

export default {
  title: 'Panel',
  component: 'todo-panel',
  render: panel,
  args: { todos: siteMove('xxx>...'), idle: false, collapsed: false, whenDone: 'keep' },
} satisfies Meta<PanelArgs>;

type Story = StoryObj<PanelArgs>;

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

export const Empty: Story = {
  args: { todos: [] },
  render: (args) =>
    html`${panel(args)}
      <p>With no tasks, the panel takes no space.</p>`,
};

/** The height is capped, and the active row stays in view until you scroll away. */
export const Long: Story = { args: { todos: tasks(marksAt(200, 120)) } };

export const Narrow: Story = {
  args: {
    todos: tasks('x>.', [
      ['Read packages/billing/src/invoices/rounding/half-even.ts'],
      ['Explain why two equal totals can round to different cents'],
      ['Escape <b>markup</b> & `code`'],
    ]),
  },
  render: (args) => html`<div style="width: 240px">${panel(args)}</div>`,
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
  render: (args) => html`<div dir="rtl" lang="ar">${panel(args)}</div>`,
};
