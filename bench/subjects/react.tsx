import { TodoPanel } from 'todo-panel/react';
import { registerReact } from '../register-react.ts';

registerReact((todos) => <TodoPanel todos={todos} />);
