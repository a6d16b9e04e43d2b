// One recipe of docs/your-app.md, named by the query.
import { useChat } from '@ai-sdk/react';
import { lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createTodoStore } from 'todo-panel';
import { useTodos } from 'todo-panel/react';
import { Plan as Approval } from '../../docs/snippets/approval.tsx';
import { Plan as OwnList } from '../../docs/snippets/own-list.tsx';
import { Plan as RunningTool } from '../../docs/snippets/running-tool.tsx';
import { Plan as Shadcn } from '../../docs/snippets/shadcn-plan.tsx';
import { Plan as Skip } from '../../docs/snippets/skip.tsx';
import { Plan as Subagent } from '../../docs/snippets/subagent.tsx';

const stores = { agent: createTodoStore(), subagent: createTodoStore() };
window.stores = stores;

function Chat({ Plan }) {
  const chat = useChat({ sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses });
  return (
    <>
      <Plan {...chat} />
      <button onClick={() => chat.sendMessage({ text: 'Go' })}>Send</button>
      <button onClick={() => chat.stop()}>Stop</button>
    </>
  );
}

const OwnListOfStore = () => <OwnList {...useTodos(stores.agent)} />;

const RECIPES = {
  shadcn: <Shadcn store={stores.agent} />,
  'running-tool': <Chat Plan={RunningTool} />,
  approval: <Chat Plan={Approval} />,
  subagent: <Subagent {...stores} />,
  skip: <Chat Plan={Skip} />,
  'own-list': <OwnListOfStore />,
};

createRoot(document.querySelector('main')).render(<StrictMode>{RECIPES[location.search.slice(1)]}</StrictMode>);
