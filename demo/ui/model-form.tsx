import type { ReactNode } from 'react';
import type { Chat } from '../chat/chat.ts';

export function ModelForm({ chat, onDone }: { chat: Chat; onDone: () => void }): ReactNode {
  async function connect(form: FormData): Promise<void> {
    const field = (name: string): string => (form.get(name) as string).trim();
    await chat.connect({ address: field('address'), model: field('model') }, field('key'));
    onDone();
  }

  return (
    <form className="model" action={connect}>
      <p>Talk to any OpenAI-compatible server, such as Ollama. The model must be able to call tools.</p>
      <label>
        Address
        <input
          name="address"
          type="url"
          pattern="https?://.+"
          required
          defaultValue={chat.server?.address ?? 'http://localhost:11434/v1'}
        />
      </label>
      <label>
        Model name
        <input name="model" required defaultValue={chat.server?.model} />
      </label>
      <label>
        API key, if it needs one
        <input name="key" type="password" autoComplete="off" />
      </label>
      <p className="note">The key goes to that address only, and is forgotten when you reload.</p>
      <div>
        <button className="primary">Connect</button>
        {chat.server && (
          <button type="button" onClick={() => chat.connect(undefined).then(onDone)}>
            Use the scripted model
          </button>
        )}
      </div>
    </form>
  );
}
