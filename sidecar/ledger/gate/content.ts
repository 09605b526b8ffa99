import type { OpenedFile } from '../../formats/format';
import { type DifferenceOptions, firstDifference } from '../../model/equivalence/difference';
import type { Block, Document, Inline } from '../../model/document';
import type { SaveMode } from '../../model/edits';
import type { Authored } from '../../model/operations';
import { isCommenting } from '../../model/plan';
import { applyOperations } from '../../model/predict';
import { Refusal } from '../../model/refusal';
import { resolveRevisions } from '../../model/revisions/resolve';
import { rewrite, withShared } from '../../model/document/tree';

export interface Save {
  mode: SaveMode;
  /** What this save's revisions bear, and no earlier one. */
  date: string;
}

/** The operations that reach the file: not those for comments that live in the journal. */
export function writtenOperations({ format }: OpenedFile, operations: readonly Authored[]): readonly Authored[] {
  return format.capabilities.comments === 'native' ? operations : withoutComments(operations);
}

function withoutComments(operations: readonly Authored[]): Authored[] {
  const others = operations.filter((operation) => !isCommenting(operation));
  return others.map((operation) =>
    operation.type === 'insert_paragraph' ? { ...operation, comment: undefined } : operation,
  );
}

/**
 * How the result's blocks are not what the operations make of the baseline's, if they are not. Of a tracked save,
 * accepting its revisions must give that, and rejecting them the baseline with just the untracked operations.
 * `onPair` gets each block of the result that the baseline had, or that was written untracked.
 */
export function contentFault(
  baseline: OpenedFile,
  result: OpenedFile,
  given: readonly Authored[],
  { mode, date }: Save,
  onPair?: DifferenceOptions['onPair'],
): string | undefined {
  const { capabilities } = baseline.format;
  const operations = writtenOperations(baseline, given);
  const predicted = applyOperations(baseline.document, operations, capabilities);
  const options = { formatsMarks: capabilities.formatsMarks };
  if (mode === 'direct') return firstDifference(predicted, result.document, { ...options, onPair });

  const untracked = withoutComments(operations).filter((operation) => isUntracked(baseline, operation));
  const restored = applyOperations(baseline.document, untracked, capabilities);
  // An untracked deletion can take a comment with it.
  const uncommented = withCommentsOf(restored, result.document);
  const rejected = resolveRevisions(uncommented, (mark) => (mark.date === date ? 'reject' : undefined));
  // Both comparisons meet the very same blocks wherever nothing was edited.
  const proven = new Map<Block, Block>();
  const lasting = firstDifference(restored, rejected, { ...options, onPair, proven });

  const accepted = resolveRevisions(result.document, (mark) => (mark.date === date ? 'accept' : undefined));
  const fault = firstDifference(predicted, accepted, { ...options, proven });
  return fault ?? (lasting && `rejecting the new tracked changes does not restore the document: ${lasting}`);
}

function isUntracked(file: OpenedFile, operation: Authored): boolean {
  if (operation.type === 'resolve_revisions') return true;
  const assessment = file.assess(operation);
  return !(assessment instanceof Refusal) && assessment.untracked !== undefined;
}

/** Comments are no revisions, so rejecting leaves them. This takes out those that the baseline lacks. */
function withCommentsOf({ comments }: Document, document: Document): Document {
  const old = new Set(comments.map(({ id }) => id));
  const fresh = new Set(document.comments.map(({ id }) => id).filter((id) => !old.has(id)));
  const isFresh = (inline: Inline): boolean =>
    inline.type === 'marker' && inline.kind === 'comment' && fresh.has(inline.content);
  if (fresh.size === 0) return { ...document, comments };
  const stripped = rewrite(document, {
    paragraph: (paragraph) => {
      const { inlines } = paragraph;
      return withShared(paragraph, {
        inlines: inlines.some(isFresh) ? inlines.filter((inline) => !isFresh(inline)) : inlines,
      });
    },
  });
  return { ...stripped, comments };
}
