import { captionOf } from '../plan.ts';
import { registerReact } from '../register-react.ts';

registerReact((tasks) => (
  <ul>
    {tasks.map((task) => (
      <li key={task.key} data-status={task.status}>
        {captionOf(task)}
      </li>
    ))}
  </ul>
));
