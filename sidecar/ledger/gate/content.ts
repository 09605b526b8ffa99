import type { OpenedFile } from '../../formats/format';
import { sha256 } from '../../formats/hash';
import type { Document, Inline } from '../../model/document';
import { withoutComments } from '../../model/document/comments';
import { isEnclosing } from '../../model/document/enclosures';
import { eachIdentified } from '../../model/document/ids';
import { allParagraphsIn, blockOf, paragraphOf, placesOf } from '../../model/document/places';
import { withoutInlines } from '../../model/document/tree';
import type { SaveMode } from '../../model/edits';
import { type DifferenceOptions, firstDifference } from '../../model/equivalence/difference';
import {
  type Authored,
  definitionOf,
  effectsOf,
  isCommenting,
  type Operation,
  type Splice,
} from '../../model/operations';
import { ownInsertions, settlingOverwritten } from '../../model/operations/together';
import { applyOperations } from '../../model/predict';
import { Refusal } from '../../model/refusal';
import { resolveRevisions } from '../../model/revisions/resolve';
import { revisedBlocks } from '../../model/revisions/revised-blocks';
import type { ResultIds } from './result-ids';

export interface Save {
  mode: SaveMode;
  /** What this save's revisions bear, and no earlier one. */
  date: string;
}

/** The operations that reach the file: not those for comments that live in the journal. */
export function writtenOperations({ format }: OpenedFile, operations: readonly Authored[]): readonly Authored[] {
  return format.capabilities.comments === 'native' ? operations : withoutCommenting(operations);
}

/** Those, and what a direct save has to settle with them. Asking again adds nothing. */
export function operationsOfSave(file: OpenedFile, given: readonly Authored[], mode: SaveMode): readonly Authored[] {
  const written = writtenOperations(file, given);
  if (mode === 'tracked') return written;
  return [
    ...written,
    ...settlingOverwritten(file.document, written).filter((each) => !(file.assess(each) instanceof Refusal)),
  ];
}

function withoutCommenting(operations: readonly Authored[]): Authored[] {
  const others = operations.filter((operation) => !isCommenting(operation));
  return others.map((operation) =>
    operation.type === 'insert_paragraph' ? { ...operation, comment: undefined } : operation,
  );
}

/**
 * How the result's blocks are not what the operations make of the baseline's, if they are not. Of a tracked save,
 * accepting its revisions must give that, and rejecting them the baseline with just the untracked operations.
 * `ids` is told of each block of the result that the baseline had, or that was written untracked.
 */
export function contentFault(
  baseline: OpenedFile,
  result: OpenedFile,
  given: readonly Authored[],
  { mode, date }: Save,
  ids?: ResultIds,
): string | undefined {
  const { document, format } = baseline;
  const operations = operationsOfSave(baseline, given, mode);
  const predicted = applyOperations(document, operations, format.capabilities);
  const options: DifferenceOptions = {
    formatsMarks: format.capabilities.formatsMarks,
    respellsLinks: operations.some((operation) => effectsOf(document, operation).respellsLinks),
    isSamePicture: (expected, actual) =>
      hashOfPicture(result, actual) === (hashOfPicture(baseline, expected) ?? expected),
    // Both comparisons of a tracked save meet the very same blocks wherever nothing was edited.
    proven: ids?.proven ?? new Map(),
    onProven: (actual) => ids?.confirm(actual),
  };
  if (mode === 'direct') {
    return firstDifference(predicted, result.document, { ...options, onPair: (a, b) => ids?.pair(a, b) });
  }

  const moved = movedBy(document, operations);
  // What must stay behind, as between two tables, is kept as it was, but its id goes with the move.
  for (const id of moved.ids) ids?.release(id);
  const pairing =
    (isMoved: boolean): DifferenceOptions['onPair'] =>
    (expected, actual) =>
      moved.ids.has(expected.id) === isMoved && ids?.pair(expected, actual);
  const restored = restoredBaseline(baseline, operations, predicted, result.document);
  const uncommented = withCommentsOf(restored, withoutRetracted(result.document, date));
  const rejected = resolveRevisions(moved.withoutAnchors(uncommented), (mark) =>
    mark.date === date ? 'reject' : undefined,
  );
  const lasting = firstDifference(moved.withoutAnchors(restored), rejected, { ...options, onPair: pairing(false) });

  const accepted = resolveRevisions(result.document, (mark) => (mark.date === date ? 'accept' : undefined));
  const fault = firstDifference(predicted, accepted, { ...options, onPair: pairing(true) });
  return fault ?? (lasting && `rejecting the new tracked changes does not restore the document: ${lasting}`);
}

function hashOfPicture(file: OpenedFile, name: string): string | undefined {
  const media = name.startsWith('sha256:') ? undefined : file.media(name);
  return media && sha256(media.bytes);
}

/** What rejecting a tracked save leaves: the baseline, with all of the save that is no revision. */
function restoredBaseline(
  baseline: OpenedFile,
  operations: readonly Authored[],
  predicted: Document,
  result: Document,
): Document {
  const { document, format } = baseline;
  const content = withoutCommenting(operations);
  const untracked = new Set(content.filter((operation) => isUntracked(baseline, operation)));
  const retractions = content.flatMap((operation) =>
    untracked.has(operation) ? [] : retractionsBy(document, operation),
  );
  const kept = new Set([...predicted.comments, ...result.comments].map(({ id }) => id));
  const deletions = document.comments.flatMap(({ id }): Operation[] =>
    kept.has(id) ? [] : [{ type: 'delete_comment', comment: id }],
  );
  return applyOperations(document, [...untracked, ...retractions, ...deletions], format.capabilities);
}

function isUntracked(file: OpenedFile, operation: Authored): boolean {
  if (definitionOf(operation).nature === 'immediate') return true;
  const assessment = file.assess(operation);
  return !(assessment instanceof Refusal) && assessment.untracked !== undefined;
}

/** Words that an author deletes from their own pending insertion are gone for good. */
function retractionsBy(document: Document, operation: Authored): Splice[] {
  if (revisedBlocks(document).size === 0) return [];
  // A text box is deleted by the one mark on its object, and its words stay as they are.
  const isInBox = (id: string): boolean | undefined => placesOf(document).get(id)?.inTextBox;
  const going = allParagraphsIn(effectsOf(document, operation).removes ?? []).filter(
    ({ id }) => 'block' in operation && isInBox(id) === isInBox(operation.block),
  );
  const whole = going.map((paragraph) => ({
    paragraph,
    ranges: [{ from: 0, to: Infinity }],
  }));
  const own =
    operation.type === 'splice'
      ? [{ paragraph: paragraphOf(document, operation.block), ranges: operation.removes }]
      : [];
  return [...whole, ...own].flatMap(({ paragraph, ranges }): Splice[] => {
    const removes = ownInsertions(paragraph, ranges, operation.author);
    return removes.length > 0
      ? [
          {
            type: 'splice',
            block: paragraph.id,
            removes,
            at: 0,
            pieces: [],
            like: 'empty',
            style: paragraph.emptyStyle,
          },
        ]
      : [];
  });
}

/** Such words come to the same where they are still in the file, marked as inserted and as deleted. */
function withoutRetracted(document: Document, date: string): Document {
  const isRetracted = ({ type, inserted, deleted }: Inline): boolean =>
    type === 'text' &&
    deleted?.date === date &&
    inserted?.author === deleted.author &&
    inserted.date !== date &&
    !inserted.move;
  const revised = revisedBlocks(document);
  return withoutInlines(document, isRetracted, (block) => !revised.has(block));
}

/** Comments are no revisions, so rejecting leaves them. This takes out those that the baseline lacks. */
function withCommentsOf({ comments }: Document, document: Document): Document {
  const old = new Set(comments.map(({ id }) => id));
  const fresh = new Set(document.comments.map(({ id }) => id).filter((id) => !old.has(id)));
  return { ...withoutComments(document, fresh), comments };
}

/** Ids, bookmarks and comments go with a move at once, since a file holds each of them in one place only. */
function movedBy(
  document: Document,
  operations: readonly Operation[],
): { ids: Set<string>; withoutAnchors(of: Document): Document } {
  const blocks = operations.flatMap((operation) =>
    operation.type === 'move_block' ? [blockOf(document, operation.source)] : [],
  );
  const ids = new Set<string>();
  eachIdentified(blocks, ({ id }) => ids.add(id));
  const keyOf = (inline: Inline): string | undefined =>
    inline.type === 'marker' && !isEnclosing(inline) ? `${inline.edge} ${inline.content}` : undefined;
  const anchors = new Set(
    allParagraphsIn(blocks).flatMap(({ inlines }) => inlines.flatMap((inline) => keyOf(inline) ?? [])),
  );
  return {
    ids,
    withoutAnchors: (of) =>
      anchors.size === 0 ? of : withoutInlines(of, (inline) => anchors.has(keyOf(inline) ?? '')),
  };
}
