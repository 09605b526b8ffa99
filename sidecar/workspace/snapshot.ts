import { type OpenedFile, subjectOf } from '../formats/format';
import { hexOf, sha256 } from '../ledger/digest';
import type { ChangeRecord, JournalComment, Mapping, State, Version } from '../ledger/journal/events';
import { knownStep } from '../ledger/stored-step';
import { followReference } from '../model/compare/references';
import type { Step } from '../model/edits';
import { EDITS } from '../model/edits/table';
import type { IdState } from '../model/document/ids';
import type { Subject } from '../model/operations';
import { type Plan, planStep, rebaseStep } from '../model/plan';
import { Refusal } from '../model/refusal';
import { findRevision } from '../model/revisions/list';
import type { FileOnDisk } from './disk/files';
import { withComments } from './changes/journal-comments';
import { Planner } from './changes/planner';

/** One version of a document, parsed and with its ids. */
export interface Snapshot {
  version: Version;
  disk: FileOnDisk;
  /** As the bytes have it, which is what the gate takes. */
  file: OpenedFile;
  /** With the comments that the journal keeps. */
  subject: Subject;
  planner: Planner;
}

/** A document and its journal, in step with each other and with the disk. */
export interface Current extends Snapshot {
  home: string;
  path: string;
  state: State;
  /** Why the file cannot be read now. All else is then of the version that was seen last. */
  problem?: Refusal;
}

export function snapshotOf(version: Version, disk: FileOnDisk, file: OpenedFile, comments: JournalComment[]): Snapshot {
  const subject = { ...subjectOf(file), document: withComments(file.document, comments) };
  return { version, disk, file, subject, planner: new Planner(subject) };
}

/** No two versions of a document have the same `hash`, even where the bytes come back. */
export function nextVersion(previous: Version | undefined, bytesHash: string, ids: IdState, digest?: string): Version {
  const hash = hexOf(sha256(JSON.stringify([previous?.hash, bytesHash, ids.ids]))).slice(0, 16);
  return { hash, sha256: bytesHash, digest, ids };
}

/** Carries steps into another version: through the `applied` plans, or with none through someone else's edit. */
export function mapSteps(changes: ChangeRecord[], before: Subject, after: Subject, applied: Plan[]): Mapping {
  const mapping: Mapping = {};
  for (const change of changes) {
    const known = knownStep(change.step);
    // The release that knows the step finds out by its basis whether it still fits.
    if (change.closed || change.lost || known instanceof Refusal) continue;
    const step = carry(known, before, after, applied);
    if (step instanceof Refusal) mapping[change.id] = { lost: step.message };
    else if (JSON.stringify(step) !== JSON.stringify(change.step)) mapping[change.id] = { step };
  }
  return mapping;
}

/** Other programs number comments and revisions afresh, so an id that still exists may name another one. */
function carry(step: Step, before: Subject, after: Subject, applied: Plan[]): Step | Refusal {
  const follow = (id: string): string | undefined => followReference(id, before.document, after.document);
  if (applied.length > 0) return rebaseStep(step, before, after, applied);
  const isReference = EDITS[step.op].names !== undefined || findRevision(before.document, step.element_id);
  const target = isReference ? follow(step.element_id) : step.element_id;
  if (target === undefined || step.rejecting?.some((id) => follow(id) !== id)) {
    return new Refusal('stale_document', 'The comment or tracked change that it answers is gone, or has changed.');
  }
  if (target === step.element_id) return rebaseStep(step, before, after, applied);
  const plan = planStep(after, { ...step, element_id: target });
  return plan instanceof Refusal ? plan : plan.step;
}
