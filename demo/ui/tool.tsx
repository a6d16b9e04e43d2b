import type { ReactNode } from 'react';
import type { ToolLine, ToolState } from '../chat/backend.ts';
import { TOOLS } from '../chat/tools.ts';

/** A tool's call in words, such as "Reading `db/schema.sql`". */
export function Tool({ name, target, state }: ToolLine): ReactNode {
  const { todo, doing, done } = TOOLS[name].verbs;
  const words: Record<ToolState, string> = {
    asking: `Asks to ${todo}`,
    running: doing,
    done,
    denied: `Not allowed to ${todo}`,
    stopped: `Did not get to ${todo}`,
  };
  return (
    <span>
      {words[state]} <code dir="auto">{target}</code>
    </span>
  );
}
