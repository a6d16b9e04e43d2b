// Our panel's motion, written with the Motion library. It has no announcements, scrolling or collapsing to pay for.
import { AnimatePresence, motion, MotionConfig, type Transition } from 'motion/react';
import type { ReactNode } from 'react';
import { captionOf, type Task } from '../plan.ts';
import { registerReact } from '../register-react.ts';
import styles from './motion-look.css?raw';

const MOVE: Transition = { duration: 0.32, ease: [0.2, 0.7, 0.1, 1] };
const FADE: Transition = { duration: 0.25, ease: 'easeOut' };

/** Fades from the old children to the new when `name` changes. */
function CrossFade({ name, children }: { name: string | number; children: ReactNode }): ReactNode {
  return (
    <span className="fade">
      <AnimatePresence initial={false}>
        <motion.span
          key={name}
          initial={{ opacity: 0 }}
          animate={{ opacity: 1 }}
          exit={{ opacity: 0 }}
          transition={FADE}
        >
          {children}
        </motion.span>
      </AnimatePresence>
    </span>
  );
}

function Marker({ status }: Pick<Task, 'status'>): ReactNode {
  if (status !== 'completed') return <span className={`marker ${status}`} role="img" aria-label={status} />;
  return (
    <svg className="marker completed" viewBox="0 0 16 16" role="img" aria-label={status}>
      <path d="m4.5 8 2.5 2.5 4.5-5" />
    </svg>
  );
}

function Row({ task }: { task: Task }): ReactNode {
  const caption = captionOf(task);
  return (
    <motion.li
      layout="position"
      initial={{ height: 0, opacity: 0 }}
      animate={{ height: 'auto', opacity: 1 }}
      exit={{ height: 0, opacity: 0 }}
    >
      <div className={`row ${task.status}`}>
        <CrossFade name={task.status}>
          <Marker status={task.status} />
        </CrossFade>
        <CrossFade name={caption}>{caption}</CrossFade>
      </div>
    </motion.li>
  );
}

function Panel({ tasks }: { tasks: Task[] }): ReactNode {
  const done = tasks.filter(({ status }) => status === 'completed').length;
  return (
    <MotionConfig transition={MOVE}>
      <section className="panel">
        <button className="header">
          Tasks
          <span className="count">
            <CrossFade name={done}>{done}</CrossFade>/{tasks.length}
          </span>
        </button>
        <div className="progress">
          <motion.div className="bar" initial={false} animate={{ scaleX: done / tasks.length }} />
        </div>
        <motion.ul className="list" layoutScroll>
          <AnimatePresence initial={false}>
            {tasks.map((task) => (
              <Row key={task.key} task={task} />
            ))}
          </AnimatePresence>
        </motion.ul>
      </section>
    </MotionConfig>
  );
}

document.head.appendChild(document.createElement('style')).textContent = styles;
registerReact((tasks) => <Panel tasks={tasks} />);
