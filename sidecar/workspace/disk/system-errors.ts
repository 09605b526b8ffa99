import { Refusal } from '../../model/refusal';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EIO: 'the disk reported an error',
  EBUSY: 'another program holds it',
  ENOENT: 'it is not there',
  ENOTDIR: 'a part of the path is no folder',
  EISDIR: 'it is a folder',
  EEXIST: 'it exists already',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  EMFILE: 'too many files are open',
};

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return isSystemError(error) && codes.includes(error.code);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException & { code: string } {
  return error instanceof Error && 'syscall' in error && 'code' in error && typeof error.code === 'string';
}

/** A system's error as a refusal, and any other as it is. `failure` reads like "Could not save a.docx". */
export function explain(error: unknown, failure?: string): unknown {
  if (!isSystemError(error)) return error;
  const cause = CAUSES[error.code] ?? 'the system reported an error';
  const subject = failure ?? `Could not use ${error.path ?? 'the home store'}`;
  return new Refusal(error.code === 'EBUSY' ? 'file_locked' : 'file_error', `${subject}: ${cause} (${error.code}).`, {
    hint: 'Staged changes and decisions are kept. Remove the cause, and try again.',
    details: { system_code: error.code },
  });
}

export async function explaining<T>(work: () => Promise<T> | T, failure?: string): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw explain(error, failure);
  }
}

/** For work whose failure costs nothing that cannot be made again. */
export async function ifPossible<T>(work: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
