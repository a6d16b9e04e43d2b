import { hydrateRoot } from 'react-dom/client';
import { PlanCard } from '../../docs/snippets/plan-card.tsx';
import { tasks } from '../../mocks/plans.ts';

hydrateRoot(document.querySelector('main'), <PlanCard input={{ todos: tasks('x>.') }} />);
