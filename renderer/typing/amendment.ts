import type { Paragraph } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import type { Edit, Step } from '../../sidecar/model/edits';
import type { Subject } from '../../sidecar/model/operations';
import { present } from '../../sidecar/model/refusal';
import type { Change } from '../../sidecar/review/api';
import { isTyped } from '../sheet/annotations';
import type { ParagraphDraft } from './drafts';
import { fitToGaps } from './gaps';
import { markUp } from './markup';
import { editsOfParagraph, insertionEdits } from './own-edits';
import { retypeInsertion, retypeProposal } from './proposals';
import { retype } from './retype';
import { joinParagraphs, NOTHING, splitParagraphs, type StyledText } from './styled-text';
import type { TypedAmendment } from './typed-amendment';

/**
 * What makes the document read as the drafts do. `changes` are those that the drafts were typed over. Her earlier
 * typing in the same paragraphs is replaced, so the same drafts can be sent twice.
 */
export function amendmentFor(
  subject: Subject,
  changes: readonly Change[],
  drafts: readonly ParagraphDraft[],
): TypedAmendment {
  const amendment: TypedAmendment = { withdraw: [], rewordings: [], decisions: [], edits: [] };
  const standing = changes.filter(({ status }) => status !== 'rejected');
  const others = standing.filter((change) => !isTyped(change));
  const joinedTo = joinedFromElsewhere(standing, drafts);
  for (const draft of withDeletedBetween(subject, standing, drafts)) {
    if (draft.proposal) {
      retypeInsertion(subject, changes, draft, amendment);
      continue;
    }
    const blocks = draft.blocks.map((id) => paragraphOf(subject, id));
    const own = standing.filter((change) => isTyped(change) && draft.blocks.includes(change.plan?.block ?? ''));
    const edits = retypeSaved(subject, blocks, others, draft, amendment, joinedTo);
    replaceOwn(own, edits, amendment);
  }
  return amendment;
}

/** The paragraphs that are joined to one before them which is not among the drafts, as across two passages. */
function joinedFromElsewhere(changes: readonly Change[], drafts: readonly ParagraphDraft[]): Set<string> {
  const drafted = new Set(drafts.flatMap(({ blocks }) => blocks));
  const joins = changes.flatMap(({ plan }) => plan?.operations ?? []).filter((each) => each.type === 'join_paragraphs');
  return new Set(joins.filter(({ block }) => !drafted.has(block)).map(({ next }) => next));
}

/** The result does not show a paragraph that she deleted, so a join across one takes it in unseen. */
function withDeletedBetween(
  subject: Subject,
  changes: readonly Change[],
  drafts: readonly ParagraphDraft[],
): ParagraphDraft[] {
  const drafted = new Set(drafts.flatMap(({ blocks, proposal }) => (proposal ? [] : blocks)));
  const deleted = new Set(changes.filter(isTyped).map(({ plan }) => plan?.step.op === 'delete_block' && plan.block));
  const withFollowing = (draft: ParagraphDraft): ParagraphDraft[] => {
    const last = draft.joinsNext && !draft.proposal ? draft.blocks.at(-1) : undefined;
    const next = last && siblingAfter(subject, paragraphOf(subject, last));
    if (!next || drafted.has(next) || !deleted.has(next)) return [draft];
    return [draft, ...withFollowing({ ...draft, blocks: [next], before: [], after: [], body: NOTHING })];
  };
  return drafts.flatMap(withFollowing);
}

export function paragraphOf({ document }: Pick<Subject, 'document'>, id: string): Paragraph {
  const node = placesOf(document).get(id)?.node;
  return present(node?.type === 'paragraph' ? node : undefined, 'paragraph');
}

/** Returns her own edits, and enters what becomes of the proposals. */
function retypeSaved(
  subject: Subject,
  blocks: Paragraph[],
  others: Change[],
  draft: ParagraphDraft,
  amendment: TypedAmendment,
  joinedTo: Set<string>,
): Edit[] {
  const canStand = ({ text }: StyledText): boolean => !subject.capabilities.noEmptyParagraphs || text.trim() !== '';
  const lines = splitParagraphs(draft.body).filter(canStand);
  const body = lines.length > 0 ? joinParagraphs(lines) : NOTHING;
  const marked = markUp(blocks, others);
  const fitted = fitToGaps(subject.document, marked, draft);
  const retyped = retype(marked, fitted?.body ?? body, draft.joinsNext, fitted?.hunks);

  const units = [...retyped.touched].reduce(
    (sofar, change) => retypeProposal(subject, change, sofar, amendment),
    retyped.units,
  );
  const edits = blocks.flatMap((block) => {
    const own = units.filter((unit) => unit.block === block);
    const found = editsOfParagraph(subject, own, joinedTo.has(block.id));
    const next = siblingAfter(subject, block);
    if (next && found.some(({ op }) => op === 'merge_blocks')) joinedTo.add(next);
    return found;
  });
  return [
    ...insertionEdits(subject, present(blocks[0], 'paragraph'), 'before', draft.before.filter(canStand)),
    ...edits,
    ...insertionEdits(subject, present(blocks.at(-1), 'paragraph'), 'after', draft.after.filter(canStand)),
  ];
}

function siblingAfter({ document }: Subject, block: Paragraph): string | undefined {
  const siblings = placesOf(document).get(block.id)?.siblings ?? [];
  return siblings[siblings.indexOf(block) + 1]?.id;
}

/** Changes that still say what she wants stay as they are. Those whose order matters stay only if all of them do. */
function replaceOwn(own: readonly Change[], edits: readonly Edit[], amendment: TypedAmendment): void {
  const isOrdered = ({ op }: Edit | Step): boolean => op === 'insert_block' || op === 'split_block';
  const steps = own.map((change) => present(change.plan, 'plan').step);
  const keysOf = (list: readonly (Edit | Step)[]): string => list.filter(isOrdered).map(keyOf).join();
  const keepsOrder = keysOf(steps) === keysOf(edits);
  const wanted = new Set(edits.map(keyOf));
  const staying = own.filter(({ plan, status }) => {
    return plan && status === 'accepted' && wanted.has(keyOf(plan.step)) && (keepsOrder || !isOrdered(plan.step));
  });
  const kept = new Set(staying.map(({ plan }) => plan && keyOf(plan.step)));
  amendment.withdraw.push(...own.filter((change) => !staying.includes(change)).map(({ id }) => id));
  amendment.edits.push(
    ...edits.filter((edit) => !kept.has(keyOf(edit))).map((edit) => ({ ...edit, typed: true as const })),
  );
}

function keyOf({ op, element_id, start, end, position, new_text = '', spans, format }: Edit | Step): string {
  return JSON.stringify([op, element_id, start, end, position, new_text, spans, format]);
}
