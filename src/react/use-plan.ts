import { useEffect, useMemo, useRef } from 'react';
import { nextPlan, NO_PLAN, type Plan, type PlanInput } from '../element/plan.ts';

/** Keys the rows against those of the last commit, so that a render which React throws away changes nothing. */
export function usePlan({ todos, idle, source }: PlanInput): Plan {
  const committed = useRef(NO_PLAN);
  // oxlint-disable-next-line react/refs -- As state, the last plan would cost each update a second render.
  const plan = useMemo(() => nextPlan(committed.current, { todos, idle, source }), [todos, idle, source]);
  useEffect(() => {
    committed.current = plan;
  }, [plan]);
  return plan;
}
