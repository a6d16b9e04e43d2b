import { expect, it } from 'vitest';
import { respond } from './respond.ts';
import { STORIES } from './stories.ts';

const saved = { type: 'tool_result', content: 'Saved' };

/** What the model says next, when its calls in a story have been answered with these blocks. */
function textAfter(label, ...answers) {
  const { prompt } = STORIES.find((story) => story.label === label);
  const steps = answers.flatMap((content) => [
    { role: 'assistant', content: [{ type: 'tool_use' }] },
    { role: 'user', content },
  ]);
  return respond([{ role: 'user', content: prompt }, ...steps]).text;
}

it('corrects itself only if it was refused', () => {
  expect(textAfter('A refusal', [{ ...saved, is_error: true }])).toContain('refused');
  expect(textAfter('A refusal', [saved])).toBeUndefined();
});

it('gets going again only if it was reminded', () => {
  expect(textAfter('A stall', [saved], [saved], [{ ...saved, content: 'Saved <system-reminder>' }])).toContain(
    'reminder',
  );
  expect(textAfter('A stall', [saved], [saved], [saved])).toBe('I will leave it there.');
});
