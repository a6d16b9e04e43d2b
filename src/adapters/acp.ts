// Agent Client Protocol.
import type { TodoFeed } from '../core/feed.ts';
import { isFields } from '../core/json.ts';
import { set } from '../core/record.ts';

interface Notification {
  update: { sessionUpdate: string; entries?: unknown; plan?: unknown; planId?: unknown };
}

/** A handler for one session's `session/update` notifications. Of several plans, the last one updated is shown. */
export function follow(feed: TodoFeed): (notification: Notification) => void {
  return ({ update: { sessionUpdate, entries, plan, planId } }) => {
    const book = feed.book();
    if (!book) return;
    if (sessionUpdate === 'plan') set(book, entries);
    if (sessionUpdate === 'plan_update' && isFields(plan)) set(book, plan.entries, sourceOf(plan.planId));
    if (sessionUpdate === 'plan_removed' && book.ledger.source === sourceOf(planId)) set(book, []);
    if (sessionUpdate === 'tool_call') feed.start();
  };
}

const sourceOf = (planId: unknown): string => `plan ${String(planId)}`;
