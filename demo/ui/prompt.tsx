import { useState, type ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';
import type { Fork, Turn } from '../chat/tree.ts';

/** A user's message, with the controls that branch the conversation there. */
export function Prompt({ chat, fork, turn }: { chat: Chat; fork: Fork; turn: Turn }): ReactNode {
  const [editing, setEditing] = useState<Turn>();
  const { branches, chosen } = fork;

  function save(form: FormData): void {
    setEditing(undefined);
    void chat.send(form.get('prompt') as string, fork);
  }

  if (editing === turn) {
    return (
      <form className="composer" action={save}>
        <input name="prompt" aria-label="Edited message" defaultValue={turn.prompt} required autoFocus />
        <button type="button" onClick={() => setEditing(undefined)}>
          Cancel
        </button>
        <button className="primary">Save</button>
      </form>
    );
  }
  return (
    <div className="prompt">
      <p dir="auto">{turn.prompt}</p>
      <div className="controls">
        {branches.length > 1 && (
          <>
            <button aria-label="Previous branch" disabled={!chosen} onClick={() => chat.choose(fork, chosen - 1)}>
              ‹
            </button>
            {chosen + 1} of {branches.length}
            <button
              aria-label="Next branch"
              disabled={!branches[chosen + 1]}
              onClick={() => chat.choose(fork, chosen + 1)}
            >
              ›
            </button>
          </>
        )}
        <button onClick={() => setEditing(turn)}>Edit</button>
        <button onClick={() => chat.send(turn.prompt, fork)}>Retry</button>
      </div>
    </div>
  );
}
