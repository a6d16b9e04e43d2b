import { expect, jest, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Plan } from './plan.tsx';

function messagesWith(status) {
  const todos = [{ content: 'Tidy cart.ts', activeForm: 'Tidying cart.ts', status }];
  const write = { type: 'tool-TodoWrite', toolCallId: '1', state: 'output-available', input: { todos }, output: 'OK' };
  return [{ id: '1', role: 'assistant', parts: [write] }];
}

test('the plan follows the messages, and its Clear button works', async () => {
  const onClear = jest.fn();
  const { rerender } = render(<Plan messages={messagesWith('in_progress')} status="streaming" onClear={onClear} />);
  await screen.findByText('Tidying');
  expect(screen.getByText('cart.ts').tagName).toBe('CODE');

  rerender(<Plan messages={messagesWith('completed')} status="ready" onClear={onClear} />);
  await screen.findByText('Tidy');
  await userEvent.click(screen.getByRole('button', { name: 'Clear' }));
  expect(onClear).toHaveBeenCalledTimes(1);
});
