import type { ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';

const REMINDER = /(<system-reminder>.*?<\/system-reminder>)/;

export function Inspector({ chat }: { chat: Chat }): ReactNode {
  return (
    <>
      <p>
        What only the model reads: the results of its tools, and reminders. A reminder is added to each outgoing request
        and never stored, so undo and reload cannot pile them up.
      </p>
      <div className="panes">
        <Json title="Last request" value={chat.lastRequest && JSON.parse(chat.lastRequest)} />
        <Json title="Stored history" value={chat.history} />
      </div>
    </>
  );
}

function Json({ title, value }: { title: string; value: unknown }): ReactNode {
  const pieces = (value ? JSON.stringify(value, undefined, 1) : 'Send a message to see its request.').split(REMINDER);
  const count = pieces.length >> 1;
  return (
    <section aria-label={title}>
      <h3>
        {title} <small>{count === 1 ? '1 reminder' : `${count} reminders`}</small>
      </h3>
      <pre tabIndex={0}>
        {pieces.map((piece, at) =>
          at % 2 ? (
            <mark key={at} ref={reveal}>
              {piece}
            </mark>
          ) : (
            piece
          ),
        )}
      </pre>
    </section>
  );
}

/** Waits a frame, since the dialog opens after its contents are mounted. */
function reveal(mark: HTMLElement | null): void {
  requestAnimationFrame(() => mark?.parentElement?.scrollTo(0, mark.offsetTop - 120));
}
