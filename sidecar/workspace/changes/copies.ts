import type { JournalEvent } from '../../ledger/journal/events';
import { reduce } from '../../ledger/journal/state';
import type { Document } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { textOf, textOfBlocks } from '../../model/document/text';
import type { Edit } from '../../model/edits';
import type { Pinned } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import type { Stepwise } from '../../model/stepwise';
import { resolveTarget } from '../../model/targets';
import type { OpenDocument } from '../document';
import type { Current } from '../snapshot';
import { ChangeSet, type ChangeEntry } from './change-set';
import { changedSince } from './lineage';
import { draftBatch, findRetry, pinning, type Staging } from './staging';

const MOST_COPIES = 500;

/** A copy is accepted or rejected whole. */
const GROUP = 'copy';

export interface Copy {
  outputPath: string;
  /** One for each element, in their order. */
  values: string[];
}

export interface CopiesStaging extends Omit<Staging, 'edits'> {
  elementIds: string[];
  copies: Copy[];
  /** The real path of a typed one. */
  reach: (typed: string) => string;
  /** Throws the refusal for a name that no new file may have. */
  checkOutput: (typed: string) => void;
}

/** A copy that is checked, or else the changes that an earlier call staged for it. */
export type CheckedCopy = { staging: Staging; pinned: Pinned[] } | { retried: ChangeEntry[] };

/** Checks every copy against the document. A refusal names the first that is at fault. */
export function* checkingCopies(current: Current, asked: CopiesStaging): Stepwise<CheckedCopy[]> {
  const { docHash, elementIds, copies, origin, acceptedBy } = asked;
  if (copies.length > MOST_COPIES) {
    throw new Refusal(
      'limit_exceeded',
      `A call makes at most ${MOST_COPIES} copies, and this one has ${copies.length}.`,
      {
        hint: 'Propose them in several calls.',
      },
    );
  }
  changedSince(current, docHash);
  const fillers = elementIds.map((id) => fillerOf(current.subject.document, id));
  const names = new Set<string>();
  const checked: CheckedCopy[] = [];
  for (const [index, copy] of copies.entries()) {
    try {
      const outputPath = asked.reach(copy.outputPath);
      // Two names that differ only in case are one file on Windows and macOS.
      const name = outputPath.normalize().toLowerCase();
      if (names.has(name)) throw new Refusal('validation_error', `An earlier copy is also saved as ${outputPath}.`);
      names.add(name);
      const staging = { docHash, edits: editsOf(fillers, copy), origin: { ...origin, outputPath }, acceptedBy };
      const retried = findRetry(current, staging);
      if (!retried) asked.checkOutput(copy.outputPath);
      checked.push(retried ? { retried } : { staging, pinned: yield* pinning(current, staging) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, message, hint, details } = error;
      throw new Refusal(code, `copies[${index}]: ${message}`, { hint, details: { ...details, copy: index } });
    }
  }
  return checked;
}

/** Stages a batch for each copy, in one write. Returns the changes of each. Only under the lock. */
export function stageCopies(document: OpenDocument, copies: CheckedCopy[]): ChangeEntry[][] {
  const { current } = document;
  const events: JournalEvent[] = [];
  let { state } = current;
  const ids = copies.map((copy) => {
    if ('retried' in copy) return copy.retried.map(({ record }) => record.id);
    const { batch, changes } = draftBatch({ ...current, state }, copy.staging, copy.pinned);
    const event = { type: 'staged' as const, batch, changes };
    events.push(event);
    state = reduce(state, { at: batch.stagedAt, event });
    for (const [index, change] of changes.entries()) {
      const plan = copy.pinned[index]?.plan;
      if (plan) current.planner.remember(change, plan);
    }
    return changes.map(({ id }) => id);
  });
  const changeSet = ChangeSet.of(events.length > 0 ? document.record(...events) : current);
  return ids.map((own) => own.map((id) => changeSet.get(id)));
}

/** The edit that gives an element a value, or nothing if it has that value. */
type Filler = (value: string) => Edit | undefined;

function fillerOf(document: Document, id: string): Filler {
  const target = resolveTarget(document, id);
  if (target?.kind === 'checkbox') {
    return (value) => {
      if (value !== 'true' && value !== 'false') {
        throw new Refusal('validation_error', `${id} is a check box, so its value is "true" or "false".`);
      }
      const checked = value === 'true';
      return checked === Boolean(target.checked) ? undefined : { op: 'set_checked', element_id: id, checked };
    };
  }
  const text = target ? textOf(target.paragraph).slice(target.start, target.end) : textAt(document, id);
  return (value) => (value === text ? undefined : { op: 'set_text', element_id: id, new_text: value });
}

function textAt(document: Document, id: string): string | undefined {
  const node = placesOf(document).get(id)?.node;
  if (node?.type === 'cell') return textOfBlocks(node.blocks);
  return node?.type === 'paragraph' ? textOf(node) : undefined;
}

function editsOf(fillers: Filler[], { values }: Copy): Edit[] {
  if (values.length !== fillers.length) {
    throw new Refusal('validation_error', `It has ${values.length} values for ${fillers.length} element_ids.`);
  }
  const edits = values.flatMap((value, index) => fillers[index]?.(value) ?? []);
  if (edits.length === 0) throw new Refusal('validation_error', 'Its values are those that the document has already.');
  return edits.map((edit) => ({ ...edit, group: GROUP }));
}
