import { present } from '../../model/refusal';
import { sha256 } from '../digest';
import { readIfPresent } from '../receipts/files';
import type { Receipt } from '../receipts/schema';
import type { Checked } from '../receipts/seal';
import { baselinePath } from '../receipts/store';
import { baselineFault, fingerprintFile } from './findings';
import { type Replayed, replay } from './replay';
import type { NamedBytes } from './types';

/** A receipt and those before it, newest first. */
export type Saves = readonly [Receipt, ...Receipt[]];

/** How many of the saves lead from the original to the file, with no other change between them. */
export async function savesSince(original: NamedBytes, saves: Saves): Promise<Checked<number>> {
  // A converted file's first baseline exists only as the source that it was converted from.
  const bytesHash = sha256(original.bytes);
  const isSource = ({ provenance, created, previous }: Receipt): boolean =>
    !previous && provenance.some((source) => source.at === created && source.sha256 === bytesHash);
  const fingerprint = await fingerprintFile(original).catch(() => undefined);
  const index = saves.findIndex((save) => save.baseline.digest === fingerprint?.digest || isSource(save));
  if (index < 0) return { fault: present(await baselineFault(saves[0].baseline, original), 'a difference') };

  const broken = saves.slice(0, index).find(({ baseline, previous }) => baseline.digest !== previous?.digest);
  if (!broken) return { value: index + 1 };
  return { fault: `Another program changed the file after ${original.path}, before the save of ${broken.created}.` };
}

/** Replays the newest `count` saves. The oldest of them starts from `original`, and the others from stored baselines. */
export async function replaySaves(
  saves: Saves,
  count: number,
  file: NamedBytes,
  { home, original }: { home: string; original?: NamedBytes },
): Promise<Replayed> {
  let result = file;
  let isByText = false;
  for (const [index, save] of saves.slice(0, count).entries()) {
    const isOldest = index === count - 1;
    // An export is the first version of a new file, and no edit led to it.
    if (!save.undoes && save.changes.length === 0 && save.baseline.digest === save.result.digest) break;
    const undoFault = save.undoes && checkUndo(save, saves);
    if (undoFault || (save.undoes && isOldest)) return { fault: undoFault, isByText };
    const baseline = isOldest && original ? { value: original } : await storedBaseline(home, save);
    if (!baseline.value) return { fault: baseline.fault };
    const replayed = save.undoes ? {} : await replay(save, baseline.value, result);
    if (replayed.fault) return replayed;
    isByText ||= replayed.isByText === true;
    result = baseline.value;
  }
  return { isByText };
}

function checkUndo({ undoes, result }: Receipt, saves: Saves): string | undefined {
  const undone = saves.find(({ hash }) => hash === undoes?.hash);
  if (!undone) return 'The receipt of the save that was undone is not in the store.';
  return undone.baseline.digest === result.digest ? undefined : 'The undo does not restore the baseline.';
}

async function storedBaseline(home: string, save: Receipt): Promise<Checked<NamedBytes>> {
  const path = baselinePath(home, save.baseline.sha256);
  const bytes = await readIfPresent(path);
  if (!bytes) {
    return { fault: `The baseline of the save of ${save.created} is not stored here. Give it with --original.` };
  }
  const baseline = { path: save.document.name, bytes };
  const isSound = sha256(bytes) === save.baseline.sha256 && !(await baselineFault(save.baseline, baseline));
  return isSound ? { value: baseline } : { fault: `The stored baseline ${path} is not the one that was recorded.` };
}
