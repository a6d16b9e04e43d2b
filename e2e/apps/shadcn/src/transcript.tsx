import type { UIMessage } from 'ai';
import { todosFromMessages } from 'todo-panel/ai-sdk';
import { TodoPanel } from 'todo-panel/react';
import { rows } from './rows.tsx';
import { describe, isWork } from './running-tool.tsx';

function Part({ part }: { part: UIMessage['parts'][number] }) {
  if (part.type === 'text') return <p>{part.text}</p>;
  return isWork(part) && <p className="font-mono text-xs text-muted-foreground">{describe(part)}</p>;
}

function Message({ message, isOver }: { message: UIMessage; isOver: boolean }) {
  const bubble = message.role === 'user' ? 'self-end rounded-lg bg-muted px-3 py-2' : '';
  return (
    <article className={`flex flex-col gap-2 ${bubble}`}>
      {message.parts.map((part, at) => (
        <Part key={at} part={part} />
      ))}
      {message.role === 'assistant' && isOver && (
        <TodoPanel {...todosFromMessages([message])} {...rows} defaultCollapsed />
      )}
    </article>
  );
}

export function Transcript({ messages, isRunning }: { messages: UIMessage[]; isRunning: boolean }) {
  return (
    // A reversed column stays scrolled to its end.
    <section aria-label="Transcript" tabIndex={0} className="flex flex-1 flex-col-reverse overflow-y-auto text-sm">
      <div className="flex flex-1 flex-col gap-4 py-1">
        {messages.map((message) => (
          <Message key={message.id} message={message} isOver={!isRunning || message !== messages.at(-1)} />
        ))}
      </div>
    </section>
  );
}
