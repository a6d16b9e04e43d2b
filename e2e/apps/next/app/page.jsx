import Link from 'next/link';
import { readTodos } from 'todo-panel';
import { TodoPanel } from 'todo-panel/react';

// A server component, rendered for each request.
export default async function Page({ searchParams }) {
  const { advanced } = await searchParams;
  return (
    <TodoPanel todos={readTodos(advanced ? '- [x] Pack\n- [>] Ship' : '- [>] Pack\n- [ ] Ship')}>
      <Link slot="actions" href="/?advanced=1">
        Advance
      </Link>
    </TodoPanel>
  );
}
