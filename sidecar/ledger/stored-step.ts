import * as z from 'zod';
import { type Step, stepSchema } from '../model/edits';
import { Refusal } from '../model/refusal';
import { step1Schema } from './step-1';

// Releases share a store, so a journal or a receipt may hold a step that only a later one can carry out.

const laterStepSchema = z
  .looseObject({
    op: z.string(),
    element_id: z.string().optional(),
    new_text: z.string().optional(),
  })
  .describe('An op or a field that came after the first release.');

export const storedStepSchema = z.union([step1Schema, laterStepSchema]);

export type StoredStep = z.infer<typeof storedStepSchema>;

export const NEEDS_NEWER = 'This change needs a newer Countersign. Update this one, and restart it.';

/** The same object, if this release knows its op and every field of it. */
export function knownStep(stored: StoredStep): Step | Refusal {
  // The compiler holds the live schema to taking every step of the first release.
  const known: Step | undefined = step1Schema.safeParse(stored).data ?? stepSchema.safeParse(stored).data;
  return known ? (stored as Step) : new Refusal('not_editable', NEEDS_NEWER);
}

/** Whether the issue is a key or a name that a later release may have added. */
export function isAddition({ code }: z.core.$ZodIssue): boolean {
  return code === 'unrecognized_keys' || code === 'invalid_value';
}
