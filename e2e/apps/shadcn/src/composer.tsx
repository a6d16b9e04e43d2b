import { ArrowUp, Square } from 'lucide-react';
import { useState, type Ref, type SyntheticEvent } from 'react';
import { Button } from './button.tsx';

interface Props {
  ref: Ref<HTMLInputElement>;
  isRunning: boolean;
  onSend: (text: string) => void;
  onStop: () => unknown;
}

export function Composer({ ref, isRunning, onSend, onStop }: Props) {
  const [text, setText] = useState('');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isRunning || !text) return;
    onSend(text);
    setText('');
  }

  return (
    <form className="flex gap-2" onSubmit={submit}>
      <input
        ref={ref}
        aria-label="Message"
        placeholder="Ask for anything. The model is a script."
        className="h-9 min-w-0 flex-1 rounded-md border bg-card px-3 text-sm"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {isRunning ? (
        <Button key="stop" onClick={onStop}>
          <Square /> Stop
        </Button>
      ) : (
        <Button type="submit">
          <ArrowUp /> Send
        </Button>
      )}
    </form>
  );
}
