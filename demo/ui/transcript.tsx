import type { ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';
import type { Turn } from '../chat/tree.ts';
import { Prompt } from './prompt.tsx';

export function Transcript({ chat }: { chat: Chat }): ReactNode {
  const { path } = chat;
  return (
    <section className="transcript" aria-label="Conversation" tabIndex={0}>
      <div>
        <p className="intro">
          <b>An agent’s plan, live.</b>
          {chat.server
            ? `You are talking to ${chat.server.model} at ${chat.server.address}.`
            : 'A scripted model streams into the real Anthropic SDK. Stop it, retry, edit or reload: the list stays right.'}
        </p>
        {path.map(({ fork, turn }, at) => (
          <article key={at}>
            <Prompt chat={chat} fork={fork} turn={turn} />
            <Reply chat={chat} turn={turn} />
            {turn === path.at(-1)?.turn && turn !== chat.running && !turn.finished && !turn.error && (
              <button className="outlined" onClick={() => chat.send('Continue.')}>
                Continue
              </button>
            )}
          </article>
        ))}
      </div>
    </section>
  );
}

function Reply({ chat, turn }: { chat: Chat; turn: Turn }): ReactNode {
  const { backend } = chat;
  const lines = turn.messages.flatMap((message) => backend.toLines(message));
  return (
    <>
      {lines.map(({ kind, text }, at) => {
        const refused = kind === 'result' && text.startsWith('Error:');
        // Of several accepted calls in a row, the last says it all.
        if (kind === 'result' && !refused && lines[at + 1]?.kind === 'result') return undefined;
        return (
          <p key={at} className={refused ? 'result refused' : kind} dir="auto">
            {text}
          </p>
        );
      })}
      {turn.partial && <p dir="auto">{turn.partial}</p>}
      {turn.error && (
        <p className="error" role="alert">
          {turn.error}
        </p>
      )}
      {turn !== chat.running && !turn.finished && !turn.error && <p className="note">Stopped.</p>}
    </>
  );
}
