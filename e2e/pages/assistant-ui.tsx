import { AssistantRuntimeProvider, useExternalStoreRuntime } from '@assistant-ui/react';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Plan } from '../../docs/snippets/assistant-ui.tsx';

const convertMessage = (message) => message;

function App() {
  const [thread, setThread] = useState({ messages: [] });
  const runtime = useExternalStoreRuntime({ ...thread, convertMessage, onNew: async () => {} });
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <input onChange={(event) => setThread(JSON.parse(event.target.value))} />
      <Plan />
    </AssistantRuntimeProvider>
  );
}

createRoot(document.querySelector('main')).render(<App />);
