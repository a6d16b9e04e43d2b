import { Chat, useChat } from '@ai-sdk/react';
import { generateId, type UIMessage } from 'ai';
import { SunMoon } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Composer } from './composer.tsx';
import { Plan } from './plan.tsx';
import { Transcript } from './transcript.tsx';

/** The list is read from the conversation, so it is cleared there. The model then knows, and a reload stays clear. */
const emptyWrite = (): UIMessage => ({
  id: generateId(),
  role: 'assistant',
  parts: [
    { type: 'tool-TodoWrite', toolCallId: generateId(), state: 'output-available', input: { todos: [] }, output: 'OK' },
  ],
});

export function App() {
  const [chats] = useState(() => ['Dark mode', 'Flaky test'].map((id) => new Chat({ id })));
  const [chat, setChat] = useState(chats[0]);
  const { messages, status, sendMessage, setMessages, stop } = useChat({ chat });
  const isRunning = status === 'submitted' || status === 'streaming';
  const input = useRef<HTMLInputElement>(null);

  function clear() {
    setMessages([...messages, emptyWrite()]);
    input.current?.focus();
  }

  return (
    <div className="mx-auto flex h-dvh max-w-2xl flex-col gap-3 p-4">
      <header className="flex items-center gap-4">
        <h1 className="font-semibold">Workbench</h1>
        <nav className="flex flex-1 gap-1">
          {chats.map((each) => (
            <button
              key={each.id}
              aria-pressed={each === chat}
              className="rounded-md px-2 py-1 text-sm hover:bg-muted aria-pressed:bg-muted aria-pressed:font-medium"
              onClick={() => setChat(each)}
            >
              {each.id}
            </button>
          ))}
        </nav>
        <Button look="ghost" aria-label="Theme" onClick={() => document.documentElement.classList.toggle('dark')}>
          <SunMoon />
        </Button>
      </header>
      <main className="flex min-h-0 flex-1 flex-col gap-3">
        <Transcript key={chat.id} messages={messages} isRunning={isRunning} />
        <Plan messages={messages} status={status} onClear={clear} />
        <Composer ref={input} isRunning={isRunning} onSend={(text) => void sendMessage({ text })} onStop={stop} />
      </main>
    </div>
  );
}
