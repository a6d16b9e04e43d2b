import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { register } from './page.ts';
import type { Task } from './plan.ts';

export const registerReact = (draw: (tasks: Task[]) => ReactNode): void =>
  register((box) => {
    const root = createRoot(box);
    return { show: (tasks) => flushSync(() => root.render(draw(tasks))), remove: () => root.unmount() };
  });
