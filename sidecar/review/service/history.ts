import { fingerprintOf } from '../../ledger/digest';
import { countSettled, countUntracked, type Receipt } from '../../ledger/receipts/schema';
import { needsNewer, serializeReceipt } from '../../ledger/receipts/seal';
import { ReceiptStore } from '../../ledger/receipts/store';
import { verifyDocument } from '../../ledger/verify';
import { Refusal } from '../../model/refusal';
import type { OpenDocument } from '../../workspace/document';
import { type PastSave, savesIn, undoable } from '../../workspace/save/history';
import type { Current } from '../../workspace/snapshot';
import type { History, SaveRecord, Verdict } from '../api';

export async function historyOf(document: OpenDocument): Promise<History> {
  const { home } = document;
  const current = await document.read();
  const { path } = current;
  const saves = savesIn(document.journal.entries());
  const takenBack = await findTakenBack(current, saves);
  const latest = await undoable(document, saves);
  const store = await ReceiptStore.of(home, path);
  const records: SaveRecord[] = [];
  const verdicts = new Map<string | undefined, Verdict>();
  for (const save of saves) {
    const { receipt: body, handsOn } = save.intent;
    const stored = await store.get(save.receipt);
    const isChained = (verdicts.get(body.previous?.hash) ?? 'verified') === 'verified';
    const verdict = !stored ? 'unknown' : stored.value && isChained ? 'verified' : 'failed';
    verdicts.set(save.receipt.hash, verdict);
    records.push({
      id: save.receipt.hash,
      savedAt: body.created,
      reviewer: body.undoes ? body.saved_by : (body.changes.find((change) => change.reviewer)?.reviewer ?? undefined),
      mode: body.mode,
      path: handsOn ? save.intent.target : path,
      verdict: verdict === 'verified' && stored?.value && needsNewer(stored.value) ? 'unknown' : verdict,
      disclosures: body.disclosures.map(({ message }) => message),
      changes: body.changes.map(({ agent, diff, reason }) => ({ agent, diff, reason })),
      canUndo: save === latest,
      isUndo: body.undoes ? true : undefined,
      takenBack: takenBack.get(save),
      untracked: countUntracked(body),
      settled: countSettled(body),
    });
  }
  const { verdict, reasons, disclosures } = await verifyCurrent(home, current);
  const isSuperseded = disclosures.some(({ kind }) => kind === 'superseded') || undefined;
  return { verdict, reasons, isSuperseded, saves: records.reverse() };
}

/** The saves whose changes have left the file again, and how. */
export async function findTakenBack(
  { file }: Current,
  saves: PastSave[],
): Promise<Map<PastSave, SaveRecord['takenBack']>> {
  const own = saves.filter(({ intent }) => !intent.handsOn);
  const undone = new Set(own.map(({ intent }) => intent.receipt.undoes?.hash));
  const takenBack = new Map<PastSave, SaveRecord['takenBack']>();
  const standing: PastSave[] = [];
  // Wherever the file was found as it had been before a save, another program had put that version back.
  const findFile = (digest: string): void => {
    if (standing.at(-1)?.receipt.digest === digest) return;
    const first = standing.findLastIndex(({ intent }) => intent.receipt.baseline.digest === digest);
    for (const save of first < 0 ? [] : standing.splice(first)) takenBack.set(save, 'overwritten');
  };
  for (const save of own) {
    if (undone.has(save.receipt.hash)) takenBack.set(save, 'undone');
    else if (!save.intent.receipt.undoes) {
      findFile(save.intent.receipt.baseline.digest);
      standing.push(save);
    }
  }
  findFile((await fingerprintOf(file)).digest);
  return takenBack;
}

export function verifyCurrent(
  home: string,
  { path, disk, state }: Pick<Current, 'path' | 'disk' | 'state'>,
): ReturnType<typeof verifyDocument> {
  return verifyDocument({ path, bytes: disk.bytes }, { home, lastReceipt: state.lastReceipt });
}

/** The text of the receipt file for one of the document's saves. */
export async function receiptText(document: OpenDocument, hash: string): Promise<string> {
  const { path } = await document.read();
  const save = savesIn(document.journal.entries()).find(({ receipt }) => receipt.hash === hash);
  const stored = save && (await (await ReceiptStore.of(document.home, path)).get(save.receipt));
  const receipt: Receipt | undefined = stored?.value;
  if (receipt) return serializeReceipt(receipt);
  throw new Refusal('export_error', `That receipt is ${stored ? `not sound: ${stored.fault}` : 'no longer stored'}.`);
}
