import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Chat } from './chat/chat.ts';
import { STORIES } from './model/stories.ts';
import { App } from './ui/app.tsx';

// `?speed=10` hurries the mocked model.
const chat = new Chat(Number(new URLSearchParams(location.search).get('speed')) || 1);
createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App chat={chat} />
  </StrictMode>,
);
if (chat.isFirstVisit) chat.send(STORIES[0]!.prompt);
