import type { ReactNode } from 'react';
import { progress } from 'todo-panel';
import { TodoPanel, useTodos } from 'todo-panel/react';
import type { Chat } from '../chat/chat.ts';
import type { Run } from '../chat/run.ts';
import { returnFocus } from './focus.ts';
import { Timer } from './timer.tsx';
import { Tool } from './tool.tsx';

/** The panel, with the app's own content in its slots. */
export function Plan({ chat: { store, run } }: { chat: Chat }): ReactNode {
  const { todos, idle } = useTodos(store);
  const { current } = progress(todos);
  // A dismissed panel comes back for a run, which may need its Allow button.
  return (
    <TodoPanel store={store} dismissible={!run} onTodoDismiss={returnFocus}>
      {run?.tool?.state === 'asking' && <Approval run={run} />}
      {run && !idle && (
        <div slot="detail" className="activity">
          {run.tool ? <Tool {...run.tool} /> : <span>Thinking</span>}
          <Timer key={current?.content} />
        </div>
      )}
    </TodoPanel>
  );
}

/** In the header, so that it shows when the panel is collapsed too. */
function Approval({ run }: { run: Run }): ReactNode {
  function decide(isAllowed: boolean): void {
    returnFocus();
    run.decide(isAllowed);
  }

  return (
    <div slot="actions" className="approval" role="group" aria-label={`Approve ${run.tool?.target}`}>
      <button onClick={() => decide(false)}>Deny</button>
      <button className="primary" onClick={() => decide(true)}>
        Allow
      </button>
    </div>
  );
}
