import { basename } from 'node:path';
import { reviewReport } from '../../formats/convert';
import type { ReportedChange } from '../../formats/convert/types';
import { knownStep } from '../../ledger/stored-step';
import { EDITS } from '../../model/edits/table';
import { labelsOf } from '../../model/numbering/labels';
import { Refusal } from '../../model/refusal';
import { closedChanges } from '../../workspace/agent/updates';
import { type ChangeEntry, ChangeSet, describeEntry } from '../../workspace/changes/change-set';
import type { OpenDocument } from '../../workspace/document';
import { type PastSave, savesIn } from '../../workspace/save/history';
import { reviewerName } from '../../workspace/store/settings';
import type { SaveRecord } from '../api';
import { findTakenBack, verifyCurrent } from './history';

/** What the saves say of a change. */
interface Outcome {
  label: string | undefined;
  /** As the file and the receipt have it, or will. The reviewer may have corrected the name after deciding. */
  signer: string;
  takenBack: SaveRecord['takenBack'];
}

/** Every change that was saved, rejected or is still open. The reviewer's notes stay private. */
export async function reportOf(document: OpenDocument): Promise<Buffer> {
  const current = await document.read();
  const entries = document.journal.entries();
  const all = savesIn(entries);
  const takenBack = await findTakenBack(current, all);
  const saves = all.filter((save) => !save.intent.receipt.undoes && !takenBack.has(save));
  const changeSet = ChangeSet.of(current);
  const open = new Set(changeSet.open().map(({ record }) => record.id));
  const past = closedChanges(entries).filter(({ record }) => !open.has(record.id));
  const labels = labelsOf(current.file.document);
  const ownName = reviewerName(document.home);
  const savesByRound = new Map(all.map((save) => [save.intent.round, save]));
  const { verdict, digest, disclosures } = await verifyCurrent(document.home, current);
  const isSuperseded = disclosures.some(({ kind }) => kind === 'superseded');

  return reviewReport({
    documentName: basename(current.path),
    facts: factsOf({
      Date: new Date().toISOString(),
      Saves: String(saves.length),
      'Saves taken back': takenBack.size > 0 ? String(takenBack.size) : undefined,
      'Last save': saves.at(-1)?.intent.receipt.created,
      Verdict: isSuperseded ? `${verdict}, but not the version that was last saved` : verdict,
      Digest: digest,
      Receipt: current.state.lastReceipt?.hash,
    }),
    disclosures: saves.flatMap(({ intent: { receipt } }) =>
      receipt.disclosures.map(({ message }) => `${receipt.created}: ${message}`),
    ),
    changes: [...past, ...changeSet.open()].map((item) => {
      const { closed, decision, shown } = item.record;
      const save = closed && savesByRound.get(closed.round);
      return reportChange(item, {
        label: labels.get(item.plan?.block ?? shown.block),
        signer: closed ? (signerOf(save) ?? decision?.reviewer ?? ownName) : ownName,
        takenBack: save && !closed.savedTo ? takenBack.get(save) : undefined,
      });
    }),
  });
}

function signerOf(save: PastSave | undefined): string | undefined {
  return save?.intent.receipt.changes.find(({ reviewer }) => reviewer)?.reviewer ?? undefined;
}

function reportChange(item: ChangeEntry, { label, signer, takenBack }: Outcome): ReportedChange {
  const change = describeEntry(item);
  const { step, batch, before, after } = change;
  const { closed } = item.record;
  const decision = item.status === 'pending' ? undefined : item.record.decision;
  const action = step.op.charAt(0).toUpperCase() + step.op.slice(1).replaceAll('_', ' ');
  const known = knownStep(step);
  const edit = known instanceof Refusal ? undefined : known;
  const isComment = edit !== undefined && (edit.op === 'add_comment' || EDITS[edit.op].names === 'comment');
  return {
    heading: [label, action].filter(Boolean).join(' · '),
    before,
    after,
    facts: factsOf({
      Status: statusOf(item, takenBack),
      Change: before === after && !isComment ? change.diff : undefined,
      Comment: isComment ? step.new_text : edit?.comment,
      'Proposed by': batch.byReviewer ? signer : batch.agent,
      Reason: change.reason,
      'Proposed wording': change.proposedText,
      Reviewer: decision && (decision.reviewer === undefined ? 'nobody: accepted automatically' : signer),
      Decided: decision?.at,
      'Saved to': closed?.as === 'applied' && closed.savedTo ? basename(closed.savedTo) : undefined,
    }),
  };
}

function statusOf({ record: { closed }, status }: ChangeEntry, takenBack: Outcome['takenBack']): string {
  if (closed?.as === 'moved') return `moved on to ${basename(closed.savedTo ?? '')}: see the report of that file`;
  if (status === 'applied' && takenBack === 'undone') return 'saved, and then undone';
  if (status === 'applied' && takenBack) return 'saved, and then overwritten by another program';
  return status === 'accepted' ? 'accepted, not saved yet' : status;
}

function factsOf(facts: Record<string, string | undefined>): { label: string; value: string }[] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
