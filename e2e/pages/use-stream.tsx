import { FetchStreamTransport, useStream } from '@langchain/langgraph-sdk/react';
import { createRoot } from 'react-dom/client';
import { Plan } from '../../docs/snippets/use-stream.tsx';

const transport = new FetchStreamTransport({ apiUrl: '/stream' });

function App() {
  const { values, isLoading, submit } = useStream({ transport });
  return (
    <>
      <button onClick={() => submit({ messages: [] })}>Send</button>
      <Plan values={values} isLoading={isLoading} />
    </>
  );
}

createRoot(document.querySelector('main')).render(<App />);
