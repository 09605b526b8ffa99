import type { Node } from '@tiptap/pm/model';
import type { Document } from '../../sidecar/model/document';
import type { Change, Review } from '../../sidecar/review/api';
import { say } from '../language';
import { isTyped, isVoid } from '../sheet/annotations';
import { amendmentFor, paragraphOf } from './amendment';
import { carryOver } from './carry-over';
import { changedDrafts, draftsOf, type ParagraphDraft, wholeText } from './drafts';
import { liveText, markUp } from './markup';
import type { Shown } from './origins';
import { CannotType, type TypedAmendment } from './typed-amendment';

/** What was typed in one passage since it was last staged. */
export interface Parcel {
  shown: Shown;
  drafts: ParagraphDraft[];
  /** The passage's drafts as it was drawn, and as it was last staged. */
  drawn: ParagraphDraft[];
  staged: ParagraphDraft[];
}

export function parcelOf(shown: Shown, docs: { drawn: Node; staged: Node; typed: Node }): Parcel {
  const staged = draftsOf(docs.staged);
  return { shown, drafts: changedDrafts(staged, draftsOf(docs.typed)), drawn: draftsOf(docs.drawn), staged };
}

/** What stages a parcel in the review as it is now. Throws if that cannot be done. */
export function amendmentOf(
  { shown, drafts, drawn, staged }: Parcel,
  document: Document,
  review: Review,
): TypedAmendment {
  const keys = new Set(drafts.map(({ key }) => key));
  for (const draft of drawn) if (keys.has(draft.key)) checkDrawing(draft, shown);

  const isSameVersion = review.version === shown.version;
  const changes = changesUnder(shown, review, isSameVersion);
  const carried = (draft: ParagraphDraft): ParagraphDraft => {
    const before = staged.find(({ key }) => key === draft.key);
    const found = before && carryOver(draft, wholeText(before).text, document, changes);
    if (found) return found;
    throw new CannotType(say('The paragraph changed while you were typing.', '입력하는 동안 문단이 바뀌었습니다.'));
  };
  const subject = { document, capabilities: review.format.capabilities };
  return amendmentFor(subject, changes, isSameVersion ? drafts : drafts.map(carried));
}

/** The drawn changes as they are now, and what she has typed since. */
function changesUnder(shown: Shown, review: Review, isSameVersion: boolean): Change[] {
  const [drawn, known] = [shown.changes, shown.known].map((changes) => new Set(changes.map(({ id }) => id)));
  const isUnder = (change: Change): boolean =>
    drawn?.has(change.id) || (isTyped(change) && !known?.has(change.id) && !isVoid(change));
  const current = review.changes.filter((change) => change.plan && isUnder(change));
  if (!isSameVersion) return current;
  // The words of a proposal that its agent has just withdrawn must not pass for hers.
  const open = new Set(review.changes.map(({ id }) => id));
  return [...current, ...shown.changes.filter((change) => !open.has(change.id) && !isTyped(change))];
}

/** A difference between the drawing and the changes behind it would be staged as if she had typed it. */
function checkDrawing({ blocks, proposal, was }: ParagraphDraft, shown: Shown): void {
  if (proposal) return;
  const paragraphs = blocks.map((id) => paragraphOf({ document: shown.saved }, id));
  if (liveText(markUp(paragraphs, shown.changes)) === was) return;
  throw new CannotType(
    shown.isResult
      ? say(
          'Other changes reshape this paragraph. Type in it in the Markup view.',
          '다른 변경 때문에 모양이 바뀌는 문단입니다. 변경 표시 보기에서 입력하세요.',
        )
      : say(
          'Other changes reshape this paragraph. Save them first.',
          '다른 변경 때문에 모양이 바뀌는 문단입니다. 먼저 저장하세요.',
        ),
  );
}
