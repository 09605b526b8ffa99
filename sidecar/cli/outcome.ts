import { Refusal } from '../model/refusal';
import { explain } from '../workspace/disk/system-errors';

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

export class UsageError extends Error {}

/** A hint that names a tool is for agents, and one for a system's error is about staged changes. */
const NAMES_A_TOOL = /\b[a-z]+_[a-z_]+\b/;

/** Only a programming error shows its stack. */
export function describeError(thrown: unknown): string {
  const error = explain(thrown);
  if (error instanceof Refusal) {
    const hint = error.code === 'file_error' || NAMES_A_TOOL.test(error.hint ?? '') ? undefined : error.hint;
    return hint ? `${error.message} ${hint}` : error.message;
  }
  if (!(error instanceof Error)) return String(error);
  return error instanceof UsageError ? error.message : (error.stack ?? error.message);
}

/** A receipt or a file's name may hold control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
