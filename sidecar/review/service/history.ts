import { basename } from 'node:path';
import { reviewReport } from '../../formats/convert';
import type { ReportedChange } from '../../formats/convert/types';
import type { Receipt } from '../../ledger/receipts/schema';
import { serializeReceipt } from '../../ledger/receipts/seal';
import { ReceiptStore } from '../../ledger/receipts/store';
import { verifyDocument } from '../../ledger/verify';
import { labelsOf } from '../../model/numbering/labels';
import { Refusal } from '../../model/refusal';
import { ChangeSet, describeEntry } from '../../workspace/changes/change-set';
import type { OpenDocument } from '../../workspace/document';
import { savesIn, undoable } from '../../workspace/save/history';
import { closedChanges } from '../../workspace/agent/updates';
import type { Current } from '../../workspace/snapshot';
import type { Change } from '../../workspace/types';
import type { History, SaveRecord, Verdict } from '../api';

export async function historyOf(document: OpenDocument): Promise<History> {
  const { home } = document;
  const { path, disk, state } = await document.read();
  const saves = savesIn(document.journal.entries());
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
      verdict,
      disclosures: body.disclosures.map(({ message }) => message),
      changes: body.changes.map(({ agent, diff, reason }) => ({ agent, diff, reason })),
      canUndo: save === latest,
      isUndo: body.undoes ? true : undefined,
    });
  }
  const { verdict, reasons } = await verifyCurrent(home, { path, disk, state });
  return { verdict, reasons, saves: records.reverse() };
}

function verifyCurrent(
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

/** Every change that was saved, rejected or is still open. The reviewer's notes stay private. */
export async function reportOf(document: OpenDocument): Promise<Buffer> {
  const current = await document.read();
  const entries = document.journal.entries();
  const saves = savesIn(entries).map(({ intent }) => intent.receipt);
  const changeSet = ChangeSet.of(current);
  const past = closedChanges(entries).filter(
    ({ record }) => changeSet.find(record.id)?.record.closed ?? !changeSet.find(record.id),
  );
  const labels = labelsOf(current.file.document);
  const { verdict, digest } = await verifyCurrent(document.home, current);
  return reviewReport({
    documentName: basename(current.path),
    facts: factsOf({
      Date: new Date().toISOString(),
      Saves: String(saves.length),
      'Last save': saves.at(-1)?.created,
      Verdict: verdict,
      Digest: digest,
      Receipt: current.state.lastReceipt?.hash,
    }),
    disclosures: saves.flatMap((save) => save.disclosures.map(({ message }) => `${save.created}: ${message}`)),
    changes: [...past, ...changeSet.open()].map((item) => {
      const change = describeEntry(item);
      return reportChange(change, labels.get(change.block), item.record.decision?.at);
    }),
  });
}

function reportChange(change: Change, label: string | undefined, decidedAt: string | undefined): ReportedChange {
  const { step, batch, status, before, after } = change;
  const action = step.op.charAt(0).toUpperCase() + step.op.slice(1).replace('_', ' ');
  const isComment = step.op.endsWith('_comment');
  return {
    heading: [label, action].filter(Boolean).join(' · '),
    before,
    after,
    facts: factsOf({
      Status: status === 'accepted' ? 'accepted, not saved yet' : status,
      Change: before === after && !isComment ? change.diff : undefined,
      Comment: isComment ? step.new_text : step.comment?.toString(),
      'Proposed by': batch.agent,
      Reason: change.reason,
      'Proposed wording': change.proposedText,
      Reviewer: change.reviewer ?? (decidedAt && 'nobody: accepted automatically'),
      Decided: decidedAt,
      'Saved to': change.savedTo && basename(change.savedTo),
    }),
  };
}

function factsOf(facts: Record<string, string | undefined>): { label: string; value: string }[] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
