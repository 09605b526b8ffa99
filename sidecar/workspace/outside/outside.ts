import { type OpenedFile, subjectOf } from '../../formats/format';
import { compareParts, describeParts, fingerprintOf } from '../../ledger/digest';
import type { JournalEvent, Mapping, Outside, State, Version } from '../../ledger/journal/events';
import { isHeld, isStaged } from '../../ledger/journal/state';
import type { Disclosure } from '../../ledger/receipts/schema';
import { compareDocuments } from '../../model/compare';
import { inheritIds } from '../../model/compare/inherit';
import { firstDifference } from '../../model/equivalence/difference';
import type { Document } from '../../model/document';
import { adoptIds, assignIds } from '../../model/document/ids';
import type { Subject } from '../../model/operations';
import { present } from '../../model/refusal';
import { showDiff } from '../../model/wording/word-diff';
import { withComments } from '../changes/journal-comments';
import { nextVersion, type Snapshot } from '../snapshot';
import { mapThroughOutsideChange } from './surroundings';

const MOST_DIFFERENCES_NAMED = 3;
const LONGEST_DIFF = 200;

/** What is on disk in place of the journal's version. Its document has no ids yet. */
export interface Newcomer {
  sha256: string;
  file: OpenedFile;
}

/**
 * Gives the newcomer its ids, and says what to journal. The document goes on from the bytes on disk in every case;
 * if its content differs, the event keeps what it takes to go back. `before` is absent if we hold no copy.
 */
export async function noticeOutsideChange(
  state: State,
  before: Snapshot | undefined,
  { sha256, file }: Newcomer,
): Promise<JournalEvent> {
  const version = present(state.version, 'version');
  const after = { ...subjectOf(file), document: withComments(file.document, state.comments) };
  const { digest, parts } = await fingerprintOf(file);

  if (state.outside?.baseline.sha256 === sha256) {
    const ids = assignIds(file.document, { ...state.outside.baseline.ids, next: version.ids.next });
    const mapping = mapBack(state, state.outside, before, after);
    const restored = nextVersion(version, sha256, ids, digest);
    return { type: 'changed_outside', version: restored, mapping, disclosures: state.outside.disclosures };
  }

  if (!before) {
    if (digest === version.digest) {
      const same = nextVersion(version, sha256, assignIds(file.document, version.ids), digest);
      return { type: 'resaved', version: same, mapping: {}, disclosures: state.disclosures };
    }
    const summary = 'The file was changed outside Countersign, which holds no copy of it from before.';
    const renewed = nextVersion(version, sha256, adoptIds(file.document, version.ids.next, new Map()), digest);
    return changedOutside(state, { version: renewed, mapping: loseAll(state, summary) }, summary, []);
  }

  const old = await fingerprintOf(before.file);
  const difference = old.digest === digest ? undefined : firstDifference(before.file.document, file.document);
  const ids =
    difference === undefined
      ? assignIds(file.document, version.ids)
      : adoptIds(file.document, version.ids.next, inheritIds(before.file.document, file.document));
  const adoption = {
    version: nextVersion(version, sha256, ids, digest),
    mapping: mapThroughOutsideChange(state.changes, before, after),
  };
  if (old.digest === digest) return { type: 'resaved', ...adoption, disclosures: state.disclosures };

  const differences = compareParts(old.parts, parts);
  const names = [...differences.changed, ...differences.added, ...differences.removed];
  if (difference === undefined) {
    const message = 'Another program saved the file again, with no change to its blocks.';
    return { type: 'resaved', ...adoption, disclosures: disclose(state, { kind: 'resaved', message, parts: names }) };
  }
  const what = describeText(before.file.document, file.document) ?? difference;
  const summary = `The file was changed outside Countersign (${describeParts(differences)}): ${what}`;
  return changedOutside(state, adoption, summary, names);
}

function describeText(before: Document, after: Document): string | undefined {
  const { differences } = compareDocuments(before, after, { looks: false });
  const shown = differences.slice(0, MOST_DIFFERENCES_NAMED).map((one) => {
    const diff = showDiff(one.before, one.after);
    return `${one.oldBlock ?? one.block} ${diff.length > LONGEST_DIFF ? `${diff.slice(0, LONGEST_DIFF)}…` : diff}`;
  });
  if (differences.length > shown.length) shown.push(`and ${differences.length - shown.length} more paragraphs`);
  return shown.join('; ') || undefined;
}

export function loseAll({ changes }: State, reason: string): Mapping {
  return Object.fromEntries(changes.filter((change) => !change.closed).map(({ id }) => [id, { lost: reason }]));
}

function changedOutside(
  state: State,
  adoption: { version: Version; mapping: Mapping },
  summary: string,
  parts: string[],
): JournalEvent {
  const holds = state.changes.filter(isStaged).map(({ id }) => id);
  const fitting = state.changes.filter((change) => !change.closed && !change.lost);
  // Changes in a row are answered as one, unless proposals were made on top of the earlier and never held by it.
  const earlier = holds.length === 0 || isHeld(state) ? state.outside : undefined;
  const outside = earlier ?? {
    baseline: present(state.version, 'version'),
    steps: Object.fromEntries(fitting.map(({ id, step }) => [id, step])),
    disclosures: state.disclosures,
    seenAt: state.clock,
  };
  // With no receipt and nothing staged, the file has no history that the change could interrupt.
  const isNoteworthy = holds.length > 0 || state.lastReceipt !== undefined;
  const message = 'The file was changed outside Countersign before this save.';
  const disclosures = isNoteworthy ? disclose(state, { kind: 'outside_change', message, parts }) : state.disclosures;
  return { type: 'changed_outside', ...adoption, disclosures, outside: { ...outside, holds, summary } };
}

/** One disclosure of each kind, which names all the parts. */
function disclose({ disclosures }: State, added: Disclosure): Disclosure[] {
  const earlier = disclosures.find(({ kind }) => kind === added.kind);
  const parts = [...new Set([...(earlier?.parts ?? []), ...(added.parts ?? [])])];
  return [...disclosures.filter((other) => other !== earlier), { ...added, parts }];
}

/** Changes from before the outside change get their steps back, conflicts too. Later ones are carried over. */
function mapBack(state: State, outside: Outside, before: Snapshot | undefined, after: Subject): Mapping {
  const mapping = before
    ? mapThroughOutsideChange(state.changes, before, after)
    : loseAll(state, 'It was made on a version of the file that has been taken back.');
  for (const { id, closed, decision } of state.changes) {
    const step = outside.steps[id];
    if (!step || closed) continue;
    // One that was accepted in the changed text has not been seen in the old.
    const carried = mapping[id];
    const isAcceptedSince = (decision?.clock ?? 0) > (outside.seenAt ?? state.clock);
    const waitsAgain = isAcceptedSince && carried && 'step' in carried ? carried.waitsAgain : undefined;
    mapping[id] = { step, waitsAgain, isRestored: true };
  }
  return mapping;
}
