import { extname } from 'node:path';
import { isHeld } from '../../ledger/journal/state';
import type { SaveMode } from '../../model/edits';
import { intersects } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import { byDestination, ChangeSet, type ChangeEntry } from '../changes/change-set';
import { modeOf } from '../changes/mode';
import type { OpenDocument } from '../document';
import { demandNotOpenElsewhere } from '../disk/file-locks';
import { alreadyExists, freeName, isTaken } from '../disk/paths';
import { besideFile } from './file-names';
import { saveFile } from './save-file';
import type { Current } from '../snapshot';
import type { SavedFile } from '../types';

export interface SaveRequest {
  savedBy: string;
  /** The reviewer's choice overrides it. */
  mode?: SaveMode;
  changeIds?: string[];
  /** A new file in place of the document itself, or of the only destination there is. */
  outputPath?: string;
  ignoreLock?: boolean;
  /** The reviewer's `outputPath` is Save As: the review goes on in the new file. */
  isByReviewer?: boolean;
  /** Heeded until a file is about to be written. */
  signal?: AbortSignal;
}

/** A template or a file with macros says so inside, and would not open under another extension. */
export function extensionOf({ path, file }: Pick<Current, 'path' | 'file'>): string {
  const own = extname(path).toLowerCase();
  return file.format.extensions.includes(own) && !file.converted ? own : (file.format.extensions[0] ?? own);
}

/** Writes the accepted changes, a file for each destination. Only under the lock. */
export async function saveAccepted(document: OpenDocument, request: SaveRequest): Promise<SavedFile[]> {
  const { current } = document;
  demandNotHeld(current);
  const jobs = sortIntoFiles(chooseAccepted(current, request.changeIds), request.outputPath);
  const own = jobs.get(undefined);
  const copies = [...jobs].filter((job): job is [string, ChangeEntry[]] => job[0] !== undefined);
  const isInPlace = own !== undefined && !current.file.converted;
  if (isInPlace && current.problem) throw current.problem;
  if (isInPlace && !request.ignoreLock) demandNotOpenElsewhere(current.path);
  // An agent that asked for one file can name another. No one name may hold up many files, or a person.
  const [only] = jobs.size === 1 && !request.isByReviewer ? copies : [];
  if (only && isTaken(only[0])) throw alreadyExists(only[0]);

  const { savedBy, signal } = request;
  const common = { savedBy, signal, mode: modeOf(current, request.mode), round: current.state.round + 1 };
  const savesAs = (items: ChangeEntry[]): boolean =>
    request.isByReviewer === true && items.some(({ batch }) => batch.outputPath === undefined);
  // The file that the review goes on in comes last: the others are made from the document as the reviewer saw it.
  const ordered = copies.sort(([, a], [, b]) => Number(savesAs(a)) - Number(savesAs(b)));
  const files: SavedFile[] = [];
  try {
    for (const [asked, items] of ordered) {
      const target = isTaken(asked) ? freeNameAmong(asked, jobs) : asked;
      const file = await saveFile(document, { ...common, items, target, isSuccessor: savesAs(items) });
      files.push(target === asked ? file : { ...file, inPlaceOf: asked });
    }
    if (own) {
      const target = isInPlace ? current.path : freeName(besideFile(current.path, extensionOf(current)));
      files.push(await saveFile(document, { ...common, items: own, target, isSuccessor: !isInPlace }));
    }
  } catch (error) {
    throw error instanceof Refusal && files.length > 0 ? partlyDone(error, files.length) : error;
  }
  return files;
}

function freeNameAmong(path: string, planned: ReadonlyMap<string | undefined, unknown>): string {
  for (let number = 2; ; number++) {
    const candidate = besideFile(path, ` (${number})${extname(path)}`);
    if (!isTaken(candidate) && !planned.has(candidate)) return candidate;
  }
}

function partlyDone({ code, message, hint, details }: Refusal, saved: number): Refusal {
  return new Refusal(code, `${message} Files that were saved before that: ${saved}.`, {
    hint,
    details: { ...details, saved_files: saved },
  });
}

export function demandNotHeld({ state }: Current): void {
  if (!state.outside || !isHeld(state)) return;
  throw new Refusal('gate_refused', state.outside.summary, {
    hint: 'Nothing was written. A person must keep or undo the outside change in the Countersign window. Or call discard_changes, read the document again, and propose afresh.',
    details: { outside_change: true },
  });
}

function chooseAccepted(current: Current, ids: string[] | undefined): ChangeEntry[] {
  const changeSet = ChangeSet.of(current);
  const accepted = changeSet.withStatus('accepted');
  if (!ids?.length) {
    if (accepted.length > 0) return accepted;
    const pending = changeSet.withStatus('pending').length;
    const conflicts = changeSet.withStatus('conflict').length;
    throw new Refusal('review_required', `No change is accepted yet: ${pending} pending, ${conflicts} in conflict.`, {
      hint: pending > 0 ? 'Call wait_for_review: a person decides in the Countersign window.' : 'Call get_changes.',
    });
  }
  const chosen = new Set(ids.flatMap((id) => demandAccepted(changeSet.get(id)).group));
  return accepted.filter((item) => chosen.has(item));
}

function demandAccepted(item: ChangeEntry): ChangeEntry {
  const { id, closed } = item.record;
  if (item.status === 'accepted' && !closed) return item;
  if (item.status === 'conflict') {
    throw new Refusal('conflicting_edits', `Change ${id} is a conflict. ${item.conflict}`, {
      hint: 'Discard it, read the text again, and propose afresh.',
    });
  }
  const standing = closed?.as === 'moved' ? `staged in ${closed.savedTo} now` : item.status;
  throw new Refusal('review_required', `Change ${id} is ${standing}, and only accepted changes are written.`, {
    hint: item.status === 'pending' ? 'Call wait_for_review.' : 'Call get_changes.',
  });
}

/** The key for the document itself is undefined. */
function sortIntoFiles(items: ChangeEntry[], outputPath: string | undefined): Map<string | undefined, ChangeEntry[]> {
  const jobs = byDestination(items);
  if (outputPath === undefined) return jobs;
  if (jobs.size === 1) return new Map([[outputPath, items]]);

  const own = jobs.get(undefined) ?? [];
  const theirs = jobs.get(outputPath) ?? [];
  if (own.length + theirs.length === 0) {
    throw new Refusal('validation_error', 'The accepted changes are for several new files, and cannot go to one.', {
      hint: 'Save without naming a file, or name the changes to save.',
    });
  }
  if (own.some((a) => theirs.some((b) => a.plan && b.plan && intersects(a.plan, b.plan)))) {
    throw new Refusal('conflicting_edits', `Changes for the document overlap those for ${outputPath}.`, {
      hint: 'Choose another name, or name the changes to save.',
    });
  }
  jobs.delete(undefined);
  const merged = new Set([...own, ...theirs]);
  const inOrder = items.filter((item) => merged.has(item));
  return jobs.set(outputPath, inOrder);
}
