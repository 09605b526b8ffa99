import { cached } from '../cached';
import type { Document } from '../document';
import { placesOf } from '../document/places';
import { listRevisions, type Revision } from '../revisions/list';
import { resolveRevisions } from '../revisions/resolve';
import { atOnce, type Stepwise } from '../stepwise';
import { type CompareOptions, type Difference, findDifferences, type Wording } from './differences';
import { withoutIdleMargins } from './margins';

export type { Difference, Wording };

export interface Comparison {
  /** In reading order. */
  differences: Difference[];
  /** Parts that changed with no visible text to show for it. Only those who have the files can tell. */
  parts: string[];
  /** Another program wrote the file afresh, so the parts that every save rewrites are left out of `parts`. */
  resaved?: boolean;
}

const accepted = new WeakMap<Document, Document>();

/** What a comparison's ids and texts are of. Unlike the final view, it joins paragraphs whose mark is deleted. */
export function asAccepted(document: Document): Document {
  return cached(accepted, document, () => resolveRevisions(document, () => 'accept'));
}

/** Both have their ids, which need not be related. */
export function compareDocuments(before: Document, after: Document, options?: CompareOptions): Comparison {
  return atOnce(comparing(before, after, options));
}

export function* comparing(before: Document, after: Document, options: CompareOptions = {}): Stepwise<Comparison> {
  const baseline = asAccepted(before);
  const visible = yield* findDifferences(...withoutIdleMargins(baseline, asAccepted(after)), options);
  const theirs = newMarks(before, after);
  if (theirs.size === 0) return { differences: visible, parts: [] };

  // Whatever still differs once their revisions are rejected was changed without tracking.
  const rejected = resolveRevisions(after, (mark) => (theirs.has(mark.id) ? 'reject' : 'accept'));
  const silent = yield* findDifferences(...withoutIdleMargins(baseline, rejected), options);
  const byParagraph = new Map(silent.flatMap((one) => paragraphsOf(one).map((key) => [key, one])));
  const covered = new Set(silent.filter(hasContent));
  const differences = visible.map((difference): Difference => {
    // Rejecting can leave an empty paragraph more or less, which is no reason to distrust tracked words.
    const found = paragraphsOf(difference)
      .flatMap((key) => byParagraph.get(key) ?? [])
      .find((one) => hasContent(one) || !hasContent(difference));
    if (!found) return { ...difference, untracked: false };
    covered.delete(found);
    const isAllSilent = JSON.stringify(wordingOf(found)) === JSON.stringify(wordingOf(difference));
    return isAllSilent ? difference : { ...difference, silent: wordingOf(found) };
  });
  return { differences: withCovered(differences, [...covered], after), parts: [] };
}

function paragraphsOf({ kind, block, oldBlock, blocks, oldBlocks }: Difference): string[] {
  const old = oldBlocks ?? (oldBlock ? [oldBlock] : []);
  const fresh = blocks ?? (block && kind !== 'deleted' ? [block] : []);
  return [...old.map((id) => `before ${id}`), ...fresh.map((id) => `after ${id}`)];
}

function wordingOf({ before, after, details }: Difference): Wording {
  return { before, after, details };
}

function hasContent({ before, after, details }: Difference): boolean {
  return before !== '' || after !== '' || details !== undefined;
}

/** Adds, each in its place, the silent changes that tracked ones take back, and that rejecting those would bring out. */
function withCovered(differences: Difference[], covered: Difference[], document: Document): Difference[] {
  if (covered.length === 0) return differences;
  const [places, shown] = [placesOf(document), placesOf(asAccepted(document))];
  const orderOf = ({ block }: Difference): number => places.get(block ?? '')?.order ?? -1;
  const added = covered.map((one): Difference => {
    const order = orderOf(one);
    const block = places.paragraphs.findLast(({ node, order: own }) => own <= order && shown.get(node.id))?.node.id;
    const { oldBlock, before } = one;
    return { kind: 'changed', block, oldBlock, before, after: before, untracked: true, silent: wordingOf(one) };
  });
  return [...differences, ...added].sort((a, b) => orderOf(a) - orderOf(b));
}

/**
 * The marks of the revisions that the newer version brings. Word numbers marks afresh at every save and drops the
 * seconds of their dates; a revision whose date is gone altogether is known by what it says.
 */
function newMarks(before: Document, after: Document): Set<string> {
  const contentOf = ({ author, kind, oldText, newText }: Revision): string =>
    JSON.stringify([author, kind, oldText, newText]);
  const keyOf = (revision: Revision): string =>
    revision.date
      ? JSON.stringify([revision.author, revision.date.slice(0, 'YYYY-MM-DDThh:mm'.length)])
      : contentOf(revision);
  const [ours, all] = [listRevisions(before), listRevisions(after)];
  const [known, remaining] = [new Set(ours.map(keyOf)), new Set(all.map(keyOf))];
  const redated = new Set(ours.filter((revision) => !remaining.has(keyOf(revision))).map(contentOf));
  const isOurs = (revision: Revision): boolean => known.has(keyOf(revision)) || redated.has(contentOf(revision));
  return new Set(all.flatMap((revision) => (isOurs(revision) ? [] : revision.marks)));
}
