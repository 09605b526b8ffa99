export const ERROR_CODES = [
  'document_not_found',
  'element_not_found',
  'change_not_found',
  'outside_roots',
  'unsupported_format',
  'damaged_document',
  'protected_document',
  'match_not_found',
  'ambiguous_match',
  'validation_error',
  'conflicting_edits',
  'not_editable',
  'stale_document',
  'review_required',
  'gate_refused',
  'file_locked',
  'file_error',
  'export_error',
  'limit_exceeded',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface RefusalExtras {
  /** What to do or call next. */
  hint?: string;
  details?: Record<string, unknown>;
}

/**
 * Something that cannot be done, named for whoever asked. The edit core returns it as a value;
 * code that reads files or does I/O throws it. Any other exception is a programming error.
 */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, message: string, extras: RefusalExtras = {}) {
    super(message);
    this.name = 'Refusal';
    this.code = code;
    this.hint = extras.hint;
    this.details = extras.details;
  }
}

/** Unwraps a value of the edit core for a caller that reports by throwing. */
export function orThrow<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw result;
  return result;
}

/** For a lookup that earlier checks guarantee. */
export function present<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
