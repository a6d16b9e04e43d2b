import { useChat } from '@ai-sdk/react';
import { createRoot } from 'react-dom/client';
import { useChatWithPlan } from '../../docs/snippets/ai-sdk-browser-tool.ts';
import { Plan } from '../../docs/snippets/ai-sdk-plan.tsx';

const useThisChat = location.search === '?browser' ? useChatWithPlan : useChat;

function App() {
  const { messages, status, sendMessage, stop, regenerate } = useThisChat();
  return (
    <>
      <button onClick={() => sendMessage({ text: 'Go' })}>Send</button>
      <button onClick={() => stop()}>Stop</button>
      <button onClick={() => regenerate()}>Regenerate</button>
      <p>{messages.flatMap(({ parts }) => parts.map((part) => part.text))}</p>
      <Plan messages={messages} status={status} />
    </>
  );
}

createRoot(document.querySelector('main')).render(<App />);
