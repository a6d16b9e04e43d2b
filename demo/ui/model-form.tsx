import { useRef, type ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';

/** Submitting either form closes the dialog around it, which gives the focus back. */
export function ModelForm({ chat }: { chat: Chat }): ReactNode {
  const keyField = useRef<HTMLInputElement>(null);

  function connect(form: FormData): void {
    const field = (name: string): string => (form.get(name) as string).trim();
    chat.connect({ address: field('address'), model: field('model') }, field('key'));
  }

  /** The key in use was given for the old address, and must not follow to a new one. */
  function dropOldKey(): void {
    if (keyField.current?.value === chat.key) keyField.current.value = '';
  }

  return (
    <>
      <form className="model" method="dialog" onSubmit={(event) => connect(new FormData(event.currentTarget))}>
        <p>Talk to any OpenAI-compatible server, such as Ollama. The model must be able to call tools.</p>
        <label>
          Address
          <input
            name="address"
            type="url"
            pattern="https?://.+"
            required
            defaultValue={chat.server?.address ?? 'http://localhost:11434/v1'}
            onInput={dropOldKey}
          />
        </label>
        <label>
          Model name
          <input name="model" pattern=".*\S.*" required defaultValue={chat.server?.model} />
        </label>
        <label>
          API key, if it needs one
          <input
            ref={keyField}
            name="key"
            type="password"
            autoComplete="off"
            pattern="[ -~]*"
            title="A key has only ASCII characters."
            defaultValue={chat.key}
          />
        </label>
        <p className="note">The key goes to that address only, and is forgotten when you reload.</p>
        <button className="primary">Connect</button>
      </form>
      <form className="model" method="dialog" hidden={!chat.server} onSubmit={() => chat.connect(undefined)}>
        <button>Use the scripted model</button>
      </form>
    </>
  );
}
