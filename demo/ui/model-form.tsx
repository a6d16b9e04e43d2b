import { useState, type ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';

/** Submitting either form closes the dialog around it, which gives the focus back. */
export function ModelForm({ chat }: { chat: Chat }): ReactNode {
  const [address, setAddress] = useState(chat.server?.address ?? 'http://localhost:11434/v1');
  const [model, setModel] = useState(chat.server?.model ?? '');
  const [key, setKey] = useState(chat.key);

  function changeAddress(value: string): void {
    setAddress(value);
    // The key in use was given for the old address.
    if (key === chat.key) setKey('');
  }

  return (
    <>
      <form
        className="model"
        method="dialog"
        onSubmit={() => chat.connect({ address: address.trim(), model: model.trim() }, key.trim())}
      >
        <p>Talk to any OpenAI-compatible server, such as Ollama. The model must be able to call tools.</p>
        <label>
          Address
          <input
            type="url"
            pattern="https?://.+"
            required
            value={address}
            onChange={(event) => changeAddress(event.target.value)}
          />
        </label>
        <label>
          Model name
          <input pattern=".*\S.*" required value={model} onChange={(event) => setModel(event.target.value)} />
        </label>
        <label>
          API key, if it needs one
          <input
            type="password"
            autoComplete="off"
            pattern="[ -~]*"
            title="A key has only ASCII characters."
            value={key}
            onChange={(event) => setKey(event.target.value)}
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
