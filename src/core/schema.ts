import * as z from 'zod/mini';
import { ASKED_STATUSES, FIELD_NOTES } from './definition.ts';

/** A clean call, as the tool's `inputSchema` asks for it. The tool itself accepts more: see `readTodos`. */
export const todoWriteSchema = z.strictObject({
  todos: z
    .array(
      z.strictObject({
        content: z.string().check(z.describe(FIELD_NOTES.content)),
        activeForm: z.string().check(z.describe(FIELD_NOTES.activeForm)),
        status: z.enum(ASKED_STATUSES),
      }),
    )
    .check(z.describe(FIELD_NOTES.todos)),
});
