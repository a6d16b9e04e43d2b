import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Chat } from '../chat/chat.ts';
import type { Fork, Turn } from '../chat/tree.ts';
import { SendButton } from './send-button.tsx';

/** A user's message, with the controls that branch the conversation there. */
export function Prompt({ chat, fork, turn }: { chat: Chat; fork: Fork; turn: Turn }): ReactNode {
  const [editing, setEditing] = useState<Turn>();
  const editButton = useRef<HTMLButtonElement>(null);
  const { branches, chosen } = fork;

  function closeEditor(): void {
    flushSync(() => setEditing(undefined));
    editButton.current?.focus();
  }

  function save(text: string): void {
    closeEditor();
    chat.send(text, fork);
  }

  // A button that is truly disabled would drop the focus on reaching the last branch.
  const branchButton = (label: string, symbol: string, branch: number): ReactNode => (
    <button aria-label={label} aria-disabled={!branches[branch]} onClick={() => chat.choose(fork, branch)}>
      {symbol}
    </button>
  );

  if (editing === turn) return <Editor prompt={turn.prompt} onSave={save} onCancel={closeEditor} />;
  return (
    <div className="prompt">
      <p dir="auto">{turn.prompt}</p>
      <div className="controls">
        {branches.length > 1 && (
          <>
            {branchButton('Previous branch', '‹', chosen - 1)}
            {chosen + 1} of {branches.length}
            {branchButton('Next branch', '›', chosen + 1)}
          </>
        )}
        <button ref={editButton} onClick={() => setEditing(turn)}>
          Edit
        </button>
        <SendButton onSend={() => chat.send(turn.prompt, fork)}>Retry</SendButton>
      </div>
    </div>
  );
}

interface EditorProps {
  prompt: string;
  onSave: (text: string) => void;
  onCancel: () => void;
}

function Editor({ prompt, onSave, onCancel }: EditorProps): ReactNode {
  const [text, setText] = useState(prompt);
  return (
    <form
      className="composer"
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
      onSubmit={(event) => {
        event.preventDefault();
        onSave(text.trim());
      }}
    >
      <input
        aria-label="Edited message"
        dir="auto"
        autoFocus
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
      <button className="primary" disabled={!text.trim()}>
        Save
      </button>
    </form>
  );
}
