import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import type { Subject } from '../operations';
import { textOfRevision, textOfTarget } from '../plan/basis';
import { pinWhole, revisionsIn } from '../plan/counter';
import { type DraftPlan, excerpt, paragraphPlaceOf } from '../plan/draft';
import { Line } from '../plan/line';
import { hasRange, type PinContext, pinFillable, pinWords } from '../plan/pin';
import { paragraphsUnder, pinRevision } from '../plan/pin-match';
import { commentAt } from '../plan/remarks';
import { commentOnRevision, describeRevision } from '../plan/revisions';
import { scopeOf } from '../plan/text';
import { commentText } from '../plan/threads';
import { findRevision, listRevisions, type Revision } from '../revisions/list';
import { resolveTarget } from '../targets';
import { findMatches } from '../wording/match';
import { type EditDefinition, RANGE } from './definition';
import type { Edit, Step } from './index';

export const addComment: EditDefinition = {
  help: 'old_text?, new_text',
  takes: [...RANGE, 'new_text'],
  needs: ['new_text'],
  operations: ['add_comment'],
  pin(edit, context) {
    const { document, rejected } = context;
    const id = edit.element_id ?? '';
    const revision = findRevision(document, id) ?? struckRevision(edit, context);
    if (revision) return [pinRevision(revision.id)];
    if (hasRange(edit)) return [pinWords(edit, context)];
    const target = resolveTarget(document, id);
    if (target) return [pinFillable(target)];
    const [paragraph] = paragraphsUnder(document, id);
    return [paragraph ? pinWhole(document, paragraph, edit, rejected) : { element_id: id }];
  },
  basis(document, step) {
    const revision = findRevision(document, step.element_id);
    return revision ? textOfRevision(revision) : textOfTarget(document, step);
  },
  followsItsTarget: true,
  plan: planAddComment,
};

/** The tracked change that deleted the quoted words, where they stand nowhere else in the block. */
function struckRevision(
  { element_id: id = '', old_text: query }: Edit,
  { document, rejected }: PinContext,
): Revision | undefined {
  if (query === undefined || !placesOf(document).get(id)) return undefined;
  const paragraphs = paragraphsUnder(document, id);
  const ids = paragraphs.map((paragraph) => paragraph.id);
  const isShown = paragraphs.some((paragraph) => findMatches(textOf(paragraph), query).length > 0);
  if (isShown || revisionsIn(document, rejected, ids).length > 0) return undefined;
  return listRevisions(document).find(
    ({ sites, oldText }) => sites.some(({ block }) => ids.includes(block)) && findMatches(oldText, query).length > 0,
  );
}

/** On words, a paragraph or a tracked change. Deleted text takes a comment like any other. */
function planAddComment(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const text = commentText(step);
  const revision = findRevision(document, step.element_id);
  if (revision) {
    const { block, newText } = revision;
    const diff = `${describeRevision(revision)} {+comment: ${text}+}`;
    return { ...commentOnRevision(subject, revision, text), block, before: newText, after: newText, diff };
  }
  const place = paragraphPlaceOf(document, step.element_id);
  const line = new Line(document, place.node, step.rejecting);
  const { start, end } = scopeOf(line, step);
  const quote = line.text.slice(start, end);
  const range = line.text === '' ? { from: 0, to: line.layout.length } : line.positions(start, end);
  const diff = `${excerpt(quote)} {+comment: ${text}+}`;
  return { ...commentAt(subject, place, range, text), block: place.node.id, before: quote, after: quote, diff };
}
