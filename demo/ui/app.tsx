import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { TodoStatusElement } from 'todo-panel/element';
import { TodoPanel, TodoStatusChip } from 'todo-panel/react';
import type { Chat } from '../chat/chat.ts';
import { STORIES } from '../model/stories.ts';
import { Composer } from './composer.tsx';
import { Dialog } from './dialog.tsx';
import { Inspector } from './inspector.tsx';
import { ModelForm } from './model-form.tsx';
import { Transcript } from './transcript.tsx';

export function App({ chat }: { chat: Chat }): ReactNode {
  useSyncExternalStore(chat.subscribe, chat.getVersion);
  const chip = useRef<TodoStatusElement>(null);
  const [dialog, setDialog] = useState<'Inspector' | 'Model'>();
  const close = (): void => setDialog(undefined);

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
        <div className="dock">
          <TodoPanel store={chat.store} />
          <Composer
            running={!!chat.running}
            onSend={(text) => (text === '/todos' ? chip.current?.show() : chat.send(text))}
            onStop={() => chat.stop()}
          />
          <div className="stories" role="group" aria-label="Stories">
            {STORIES.map(({ label, prompt }) => (
              <button key={label} className="outlined" title={prompt} onClick={() => chat.send(prompt)}>
                {label}
              </button>
            ))}
          </div>
        </div>
      </main>
      <footer>
        <button onClick={() => setDialog('Model')}>Model: {chat.server?.model ?? 'scripted'}</button>
        <TodoStatusChip ref={chip} store={chat.store} />
      </footer>
      {dialog && (
        <Dialog title={dialog} onClose={close}>
          {dialog === 'Inspector' ? <Inspector chat={chat} /> : <ModelForm chat={chat} onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
