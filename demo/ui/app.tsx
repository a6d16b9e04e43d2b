import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { TodoStatusElement } from 'todo-panel/element';
import { TodoStatusChip } from 'todo-panel/react';
import type { Chat } from '../chat/chat.ts';
import { STORIES } from '../model/stories.ts';
import { Composer } from './composer.tsx';
import { Dialog } from './dialog.tsx';
import { Inspector } from './inspector.tsx';
import { ModelForm } from './model-form.tsx';
import { Plan } from './plan.tsx';
import { SendButton } from './send-button.tsx';
import { Transcript } from './transcript.tsx';

export function App({ chat }: { chat: Chat }): ReactNode {
  useSyncExternalStore(chat.subscribe, chat.getVersion);
  const chip = useRef<TodoStatusElement>(null);
  const [dialog, setDialog] = useState<'Inspector' | 'Model'>();

  return (
    <>
      <header>
        <h1>todo-panel</h1>
        {import.meta.env.PROD && <a href="./storybook/">Catalog</a>}
        <button onClick={() => setDialog('Inspector')}>Inspector</button>
        <button onClick={() => chat.clear()}>New chat</button>
      </header>
      <main>
        <Transcript chat={chat} />
        <Plan chat={chat} />
      </main>
      <footer>
        <Composer
          running={!!chat.run}
          onSend={(text) => (text === '/todos' ? chip.current?.show() : chat.send(text))}
          onStop={() => chat.stop()}
        />
        <div className="stories" role="group" aria-label="Stories">
          {STORIES.map(({ label, prompt }) => (
            <SendButton key={label} className="outlined" title={prompt} onSend={() => chat.send(prompt)}>
              {label}
            </SendButton>
          ))}
        </div>
        <div className="status">
          <button className={chat.needsKey ? 'error' : undefined} onClick={() => setDialog('Model')}>
            Model: {chat.needsKey ? 'enter your key again' : (chat.server?.model ?? 'scripted')}
          </button>
          <TodoStatusChip ref={chip} store={chat.store} />
        </div>
      </footer>
      {dialog && (
        <Dialog title={dialog} onClose={() => setDialog(undefined)}>
          {dialog === 'Inspector' ? <Inspector chat={chat} /> : <ModelForm chat={chat} />}
        </Dialog>
      )}
    </>
  );
}
