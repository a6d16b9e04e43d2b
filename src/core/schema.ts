// Full zod, since SDK helpers ask for its types or its JSON Schema. A bundler drops this file when it is not imported.
// The single-file build swaps in zod/mini, so use only what both have.
import * as z from 'zod/v4';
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
