// How this app draws a task, in the live plan and in the transcript's cards.
import { Circle, CircleAlert, CircleCheck, CirclePause, CircleX, LoaderCircle } from 'lucide-react';
import type { TodoPanelProps } from 'todo-panel/react';

const MARKERS = {
  pending: <Circle className="size-4 text-muted-foreground" />,
  in_progress: <LoaderCircle className="size-4 motion-safe:animate-spin" />,
  paused: <CirclePause className="size-4" />,
  completed: <CircleCheck className="size-4 text-emerald-600 dark:text-emerald-400" />,
  cancelled: <CircleX className="size-4 text-muted-foreground" />,
  blocked: <CircleAlert className="size-4 text-amber-600 dark:text-amber-400" />,
};

const FILE_NAME = /([\w./-]+\.(?:tsx?|css|md)\b)/;

/** `split` puts what its pattern captured at the odd places. */
const withCode = (text: string) =>
  text.split(FILE_NAME).map((piece, at) =>
    at % 2 ? (
      <code key={at} className="rounded bg-muted px-1 text-[0.9em]">
        {piece}
      </code>
    ) : (
      piece
    ),
  );

export const rows: Pick<TodoPanelProps, 'renderMarker' | 'renderText'> = {
  renderMarker: (_todo, look) => MARKERS[look],
  renderText: (_todo, _look, caption) => withCode(caption),
};
