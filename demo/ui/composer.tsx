import { useState, type ReactNode } from 'react';

interface Props {
  running: boolean;
  onSend: (text: string) => unknown;
  onStop: () => void;
}

export function Composer({ running, onSend, onStop }: Props): ReactNode {
  const [text, setText] = useState('');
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
        aria-label="Message"
        placeholder="Give it a job, or type /todos"
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {running && (
        <button type="button" className="outlined" onClick={onStop}>
          Stop
        </button>
      )}
      <button className="primary">Send</button>
    </form>
  );
}
