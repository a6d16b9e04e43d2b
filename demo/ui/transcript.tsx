import { useEffect, useRef, type ReactNode } from 'react';
import type { ToolLine } from '../chat/backend.ts';
import type { Chat } from '../chat/chat.ts';
import type { Turn } from '../chat/tree.ts';
import { returnFocus } from './focus.ts';
import { Prompt } from './prompt.tsx';
import { Timer } from './timer.tsx';
import { Tool } from './tool.tsx';

interface TurnProps {
  chat: Chat;
  turn: Turn;
}

export function Transcript({ chat }: { chat: Chat }): ReactNode {
  const { run } = chat;
  const scroller = useRef<HTMLElement>(null);
  // A message that was just sent comes into view. The column is reversed, so 0 is its end.
  useEffect(() => {
    if (run) scroller.current?.scrollTo(0, 0);
  }, [run]);

  return (
    <section ref={scroller} id="transcript" aria-label="Conversation" tabIndex={0}>
      <div>
        <p className="intro">
          <b>An agent’s plan, live.</b>
          {chat.server
            ? `You are talking to ${chat.server.model} at ${chat.server.address}.`
            : 'A scripted model with pretend tools streams into the real Anthropic SDK. Stop it, retry, edit or reload: the list stays right.'}
        </p>
        {chat.path.map(({ fork, turn }, at) => (
          <article key={at}>
            <Prompt chat={chat} fork={fork} turn={turn} />
            <Reply chat={chat} turn={turn} />
            {turn === run?.turn ? <Waiting chat={chat} turn={turn} /> : <Ending chat={chat} turn={turn} />}
          </article>
        ))}
      </div>
    </section>
  );
}

function Reply({ chat, turn }: TurnProps): ReactNode {
  const lines = chat.backend.toLines(turn.messages);
  if (turn.partial.trim()) lines.push(turn.partial.trim());
  const current = chat.run?.tool;
  return lines.map((line, at) =>
    typeof line === 'string' ? (
      <p key={at} dir="auto">
        {line}
      </p>
    ) : (
      <Work key={at} tool={line.id === current?.id ? current : line} />
    ),
  );
}

function Work({ tool }: { tool: ToolLine }): ReactNode {
  return (
    <p className={`work ${tool.state}`} role={tool.state === 'asking' ? 'alert' : undefined}>
      <Tool {...tool} />
    </p>
  );
}

/** The sign that the model is at work. A real one can take long to say anything, so it gets a timer. */
function Waiting({ chat: { run, server }, turn }: TurnProps): ReactNode {
  if (run?.tool) return undefined;
  return (
    <p className="work running">
      {server && !turn.partial ? (
        <span>
          Waiting for {server.model} <Timer key={turn.messages.length} />
        </span>
      ) : (
        'Working'
      )}
    </p>
  );
}

/** Why a turn ended early, and for the last turn, a way to go on. */
function Ending({ chat, turn }: TurnProps): ReactNode {
  function goOn(): void {
    returnFocus();
    chat.send('Continue.');
  }

  if (turn.finished) return undefined;
  return (
    <div className={turn.error ? 'notice error' : 'notice'}>
      <p role={turn.error && 'alert'}>{turn.error ?? 'Stopped.'}</p>
      {!turn.branches.length && (
        <button className="outlined" onClick={goOn}>
          Continue
        </button>
      )}
    </div>
  );
}
