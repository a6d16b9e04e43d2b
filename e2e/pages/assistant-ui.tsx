import { AssistantRuntimeProvider, useExternalStoreRuntime } from '@assistant-ui/react';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Plan } from '../../docs/snippets/assistant-ui.tsx';

const convertMessage = (message) => message;

function App() {
  const [thread, setThread] = useState({ messages: [] });
  useEffect(() => void Object.assign(window, { setThread }), []);
  const runtime = useExternalStoreRuntime({ ...thread, convertMessage, onNew: async () => {} });
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <Plan />
    </AssistantRuntimeProvider>
  );
}

createRoot(document.querySelector('main')).render(<App />);
