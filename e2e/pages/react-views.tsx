// Views of the React API. A test picks one by the page's query, and renders it with `show(props)`.
import { createContext, StrictMode, useContext, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { TodoPanel, TodoStatusChip, useTodoRows } from 'todo-panel/react';
import { tasks } from '../../mocks/plans.ts';

const Team = createContext('');
const heard = [];

function Vote({ todo }) {
  const [votes, setVotes] = useState(0);
  return <button onClick={() => setVotes(votes + 1)}>{`${useContext(Team)} ${todo.content} ${votes}`}</button>;
}

const renderVote = (todo) => <Vote todo={todo} />;

const views = {
  Plain: (props) => <TodoPanel {...props} />,
  Votes: (props) => <TodoPanel {...props} renderText={renderVote} />,
  Chip: (props) => <TodoStatusChip {...props} renderText={renderVote} />,
  Nested: (props) => (
    <TodoPanel
      {...props}
      dismissible
      onTodoToggle={() => heard.push('toggle')}
      onTodoDismiss={() => heard.push('dismiss')}
    >
      <TodoPanel slot="detail" todos={tasks('.', [['Inner']])} labels={{ title: 'Subagent' }} />
    </TodoPanel>
  ),
  Controlled(props) {
    const [collapsed, setCollapsed] = useState(false);
    return <TodoPanel {...props} collapsed={collapsed} onTodoToggle={(event) => setCollapsed(event.collapsed)} />;
  },
  OwnList: (props) => useTodoRows(props).map(({ key, look, caption }) => <p key={key}>{`${look} ${caption}`}</p>),
};

const View = views[location.search.slice(1)];
const root = createRoot(document.querySelector('main'));

function show(props) {
  const app = (
    <StrictMode>
      <Team value="Blue">
        <View {...props} />
      </Team>
    </StrictMode>
  );
  flushSync(() => root.render(app));
}

Object.assign(window, { show, tasks, heard });
