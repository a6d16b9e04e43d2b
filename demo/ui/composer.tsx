import { useState, type ReactNode } from 'react';
import { returnFocus } from './focus.ts';

interface Props {
  running: boolean;
  onSend: (text: string) => unknown;
  onStop: () => void;
}

export function Composer({ running, onSend, onStop }: Props): ReactNode {
  const [text, setText] = useState('');

  function stop(): void {
    returnFocus();
    onStop();
  }

  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onSend(text.trim());
        setText('');
      }}
    >
      <input
        id="message"
        aria-label="Message"
        dir="auto"
        placeholder="Give it a job, or type /todos"
        autoComplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {running && (
        <button type="button" className="outlined" onClick={stop}>
          Stop
        </button>
      )}
      <button className="primary" aria-disabled={!text.trim()}>
        Send
      </button>
    </form>
  );
}
