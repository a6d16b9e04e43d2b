import type { ChatStatus, UIMessage } from 'ai';
import { Eraser, ListTodo } from 'lucide-react';
import { todosFromMessages } from 'todo-panel/ai-sdk';
import { TodoPanel } from 'todo-panel/react';
import { Button } from './button.tsx';
import { rows } from './rows.tsx';
import { RunningTool } from './running-tool.tsx';

interface Props {
  messages: UIMessage[];
  status: ChatStatus;
  onClear: () => void;
}

export function Plan({ messages, status, onClear }: Props) {
  const { todos, idle } = todosFromMessages(messages, { status });
  return (
    <TodoPanel todos={todos} idle={idle} {...rows} role="region" aria-label="Plan" className="min-h-0">
      <span slot="title" className="flex items-center gap-2">
        <ListTodo className="size-4" /> Plan
      </span>
      <Button slot="actions" look="ghost" disabled={status === 'submitted' || status === 'streaming'} onClick={onClear}>
        <Eraser /> Clear
      </Button>
      <div slot="detail" className="text-xs text-muted-foreground">
        {!idle && <RunningTool messages={messages} />}
      </div>
    </TodoPanel>
  );
}
