import 'todo-panel/element';
import { showFilesAsCode } from '../../docs/snippets/render-text.ts';
import { tasks } from '../../mocks/plans.ts';

const panel = document.querySelector('todo-panel');
showFilesAsCode(panel);
panel.todos = tasks('..', [['Read the notes'], ['src/main.ts']]);
