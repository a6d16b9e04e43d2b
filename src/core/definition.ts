// What the model reads about the tool.

/** The statuses that we ask for. `cancelled` and `blocked` are understood too. */
export const ASKED_STATUSES = ['pending', 'in_progress', 'completed'] as const;

export const FIELD_NOTES = {
  todos: 'Every task, in order, including the finished ones.',
  content: 'The task as an instruction, such as "Run the tests".',
  activeForm: 'The task while under way, such as "Running the tests".',
};

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A type alias, because SDKs ask for an index signature and an interface has none. */
export type ObjectSchema = {
  type: 'object';
  properties: Record<string, Record<string, Json>>;
  required: string[];
  additionalProperties: false;
};

const closedObject = (properties: ObjectSchema['properties']): ObjectSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** Written out because zod's converter would triple the size of a store. A test holds it equal to `todoWriteSchema`. */
export const inputSchema = (): ObjectSchema =>
  closedObject({
    todos: {
      type: 'array',
      description: FIELD_NOTES.todos,
      items: closedObject({
        content: { type: 'string', description: FIELD_NOTES.content },
        activeForm: { type: 'string', description: FIELD_NOTES.activeForm },
        status: { type: 'string', enum: [...ASKED_STATUSES] },
      }),
    },
  });

export const describeTool = (maxInProgress: number): string =>
  `Write your plan as a task list that the user watches while you work.

Use it when a job has three or more steps, spans several files or operations, or comes as a list from the user. Skip it for a single simple step, a question or plain conversation.

- Each call replaces the list, so send all of it every time, finished tasks included.
- While working, keep ${maxInProgress > 1 ? `at least one and at most ${maxInProgress} tasks` : 'exactly one task'} in_progress. Set it before you begin the task.
- Mark a task completed the moment it is done, not in a batch later, and only if it is fully done: an error, a failing check or a missing part means it is not.
- When something blocks you, add a task for clearing it.
- When a vague task becomes clear, replace it with specific ones. Drop tasks that no longer apply.
- Keep the wording of a task the same from call to call.`;

export const todoSystemPrompt: string =
  'You have a tool that shows your task list to the user. For work of three or more steps, write the plan there ' +
  'before you begin, and update it as each task starts and ends, so that it always matches what you are doing. ' +
  'The user can see the list, so do not repeat it in your replies. Answer simple requests without one.';
