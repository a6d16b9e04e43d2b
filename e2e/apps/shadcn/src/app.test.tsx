import { cleanup, configure, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createUIMessageStreamResponse } from 'ai';
import { afterEach, expect, test, vi } from 'vitest';
import { respond } from '../server/route.ts';
import { App } from './app.tsx';

// The scripted model takes a few seconds over a turn.
vi.setConfig({ testTimeout: 90_000 });
configure({ asyncUtilTimeout: 60_000 });
vi.stubGlobal('fetch', async (_, { body, signal }) =>
  createUIMessageStreamResponse({ stream: await respond(JSON.parse(body), signal) }),
);
afterEach(cleanup);

const plan = () => within(screen.getByLabelText('Plan'));
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

async function ask(chat) {
  render(<App />);
  await press(chat);
  await userEvent.type(screen.getByLabelText('Message'), 'Go ahead{Enter}');
}

test('a finished turn leaves its plan and a card, and Clear empties the plan alone', async () => {
  await ask('Dark mode');
  const transcript = within(screen.getByLabelText('Transcript'));
  await transcript.findByText('Add a dark palette');
  expect(plan().getByText('theme.css').tagName).toBe('CODE');
  expect(transcript.queryByText(/TodoWrite/)).toBeNull();

  await press('Clear');
  expect(plan().queryByText('Add a dark palette')).toBeNull();
  expect(transcript.getAllByText('Add a dark palette')).toHaveLength(1);
});

test('the running tool shows with a timer until Stop', async () => {
  await ask('Flaky test');
  await plan().findByText('Run npm test -- --repeat 200');
  expect(plan().queryByText('Reproducing the failure')).not.toBeNull();
  await waitFor(() => expect(plan().getByRole('timer').textContent).toMatch(/^[1-9]/));

  await press('Stop');
  await plan().findByText('Reproduce the failure');
  expect(plan().queryByRole('timer')).toBeNull();
});

test('each chat has its own plan', async () => {
  await ask('Flaky test');
  await plan().findByText('Run the whole suite');
  await press('Dark mode');
  expect(plan().queryByText('Run the whole suite')).toBeNull();
  await press('Flaky test');
  expect(plan().queryByText('Run the whole suite')).not.toBeNull();
  await press('Stop');
});
