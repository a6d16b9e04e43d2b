import { ThoughtChain } from '@ant-design/x';
import { captionOf } from '../plan.ts';
import { registerReact } from '../register-react.ts';

registerReact((tasks) => (
  <ThoughtChain
    items={tasks.map((task) => ({
      key: task.key,
      title: captionOf(task),
      status: task.status === 'completed' ? 'success' : task.status === 'in_progress' ? 'loading' : undefined,
    }))}
  />
));
