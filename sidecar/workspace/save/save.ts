import { basename, dirname, extname, join } from 'node:path';
import { modeFor } from '../../ledger/gate';
import { isHeld } from '../../ledger/journal/state';
import type { SaveMode } from '../../model/edits';
import { intersects } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import { byDestination, ChangeSet, type ChangeEntry } from '../changes/change-set';
import type { OpenDocument } from '../document';
import { demandNotOpenElsewhere } from '../disk/file-locks';
import { alreadyExists, freeName, isTaken } from '../disk/paths';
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
  /** Heeded until a file is about to be written. */
  signal?: AbortSignal;
}

/** A file that holds a redline counts as tracking changes: its next reader expects to see every edit marked. */
export function modeOf({ state, file }: Current, asked?: SaveMode): SaveMode {
  const isTracking = (): boolean => file.document.tracksChanges || listRevisions(file.document).length > 0;
  return modeFor(file, state.mode ?? asked ?? (isTracking() ? 'tracked' : 'direct'));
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
  for (const [target] of copies) if (isTaken(target)) throw alreadyExists(target);
  if (own && !current.file.converted && !request.ignoreLock) demandNotOpenElsewhere(current.path);

  const { savedBy, signal } = request;
  const common = { savedBy, signal, mode: modeOf(current, request.mode), round: current.state.round + 1 };
  const files: SavedFile[] = [];
  // Copies come first: they are made from the document as the reviewer saw it.
  for (const [target, items] of copies) files.push(await saveFile(document, { ...common, items, target }));
  if (own && current.file.converted) {
    const name = basename(current.path, extname(current.path)) + extensionOf(current);
    const target = freeName(join(dirname(current.path), name));
    files.push(await saveFile(document, { ...common, items: own, target, isSuccessor: true }));
  } else if (own) {
    files.push(await saveFile(document, { ...common, items: own, target: current.path }));
  }
  return files;
}

export function demandNotHeld({ state }: Current): void {
  if (!state.outside || !isHeld(state)) return;
  throw new Refusal('gate_refused', state.outside.summary, {
    hint:
      'Nothing was written. A person must keep or undo the outside change in the Countersign window. ' +
      'Or call discard_changes, read the document again, and propose afresh.',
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
