import type { Document, Paragraph } from '../document';
import type { Step } from '../edits';
import type { Subject } from '../operations';
import { ancestry, isParagraphPlace, type Place } from '../document/places';
import { present } from '../refusal';
import { findRevision, type Revision, type RevisionSite } from '../revisions/list';
import { joinable } from './chains';
import { type DraftPlan, excerpt, paragraphPlaceOf, placeOf } from './draft';
import { type Claim, rowKey, standing } from './footprint';
import { Line, marksOf } from './line';
import { commentAt, commentNear, type Remark } from './remarks';

export function planRevision(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const marks = marksOf(document, step.element_id);
  const revision = present(findRevision(document, step.element_id), 'revision');
  const accept = step.op === 'accept_revision';
  const remark = commentOnRevision(subject, revision, step.comment);
  const claims = [
    ...revision.sites.flatMap((site) => siteClaims(document, site, accept)),
    ...markClaims(document, revision, accept),
    ...remark.footprint,
  ];
  return {
    operations: [{ type: 'resolve_revisions', marks, accept }, ...remark.operations],
    block: revision.block,
    footprint: [
      { key: `revision ${revision.id}`, hold: 'own' },
      ...claims.map((claim) => ({ ...claim, revision: revision.id })),
    ],
    before: accept ? revision.oldText : revision.newText,
    after: accept ? revision.newText : revision.oldText,
    diff: `${accept ? 'accept' : 'reject'} ${describeRevision(revision)}`,
  };
}

export function describeRevision({ kind, author, oldText, newText }: Revision): string {
  const what = `${kind === 'other' ? 'change' : kind}${author ? ` by ${author}` : ''}`;
  if (kind === 'format' || kind === 'other') return newText ? `${what}: ${excerpt(newText)}` : what;
  return `${what}: ${oldText ? `[-${excerpt(oldText)}-]` : ''}${newText ? `{+${excerpt(newText)}+}` : ''}`;
}

/** On the revision's first words. Where deciding it could leave a comment no place, on the nearest paragraph. */
export function commentOnRevision(subject: Subject, revision: Revision, text: string | undefined): Remark {
  const { document } = subject;
  if (text === undefined) return { operations: [], footprint: [] };
  const place = placeOf(document, revision.sites.find(({ on }) => on === 'inline')?.block ?? revision.block);
  if (!isParagraphPlace(place) || revision.kind === 'row' || revision.kind === 'cell' || runsOut(place)) {
    const touched = new Set(revision.sites.map(({ block }) => block));
    const goes = (each: Place): boolean => ancestry(document, each).some(({ node }) => touched.has(node.id));
    return commentNear(subject, place, goes, text);
  }
  const own = revision.sites.filter(({ block, on }) => block === place.node.id && on === 'inline');
  const range = { from: own[0]?.from ?? 0, to: own.at(-1)?.to ?? new Line(document, place.node).layout.length };
  return commentAt(subject, place, range, text);
}

function review(key: string): Claim {
  return { key, hold: 'review' };
}

function siteClaims(document: Document, { block, on, side, from = 0, to = 0 }: RevisionSite, accept: boolean): Claim[] {
  const place = placeOf(document, block);
  const claims = standing(document, place, 'within');
  // Other steps see the document as if all were accepted, so accepting is in their way only where a block goes.
  if (on === 'end' || (accept && (on === 'inline' || side !== 'deleted'))) return claims;
  if (on === 'inline')
    return [...claims, ...['text', 'object'].map((key) => ({ ...review(`${key} ${block}`), range: { from, to } }))];
  if (place.node.type === 'paragraph') return [...claims, review(`marks ${block}`), review(`end ${block}`)];
  const table = place.node.type === 'table' ? place.node : place.cell?.table;
  return [...claims, review(`grid ${table?.id}`), review(on === 'row' ? rowKey(place) : block)];
}

/** Claims for the paragraph marks that a decision takes away or restores. `footprint.ts` explains their keys. */
function markClaims(document: Document, revision: Revision, accept: boolean): Claim[] {
  const ends = revision.sites
    .filter(({ on, side }) => on === 'end' && (!accept || side === 'deleted'))
    .map(({ block, side }) => ({ place: paragraphPlaceOf(document, block), goes: accept || side === 'inserted' }));
  const keepsText = ({ node }: Place<Paragraph>): boolean =>
    new Line(document, node, accept ? [] : [revision.id]).text !== '';
  const joinsText = ends.some(({ place, goes }) => goes && keepsText(place));
  return ends.flatMap(({ place, goes }) => {
    const { node, siblings } = place;
    const next = joinable(place, node, 1);
    if (!next || runsOut(place)) {
      // With no paragraph after it to join, whether the paragraph can go depends on the blocks around it.
      const index = siblings.indexOf(node);
      const around = siblings.slice(Math.max(0, next ? index : index - 1), index + 2);
      return around.flatMap(({ id }) => [review(`marks ${id}`), review(`end ${id}`)]);
    }
    if (joinsText || node.sectionBreak) return [`marks ${node.id}`, `marks ${next.id}`, `gap ${node.id}`].map(review);
    return [`marks ${node.id}`, `removal ${next.id}`, ...(goes ? [`text ${node.id}`] : [])].map(review);
  });
}

/** Every mark from the paragraph's to the last that it could be joined to is tracked. */
function runsOut({ node, siblings }: Place<Paragraph>): boolean {
  for (let index = siblings.indexOf(node); index < siblings.length; index++) {
    const block = siblings[index];
    if (block?.type !== 'paragraph' || block.wrapper !== node.wrapper) return true;
    if (!block.inserted && !block.deleted) return false;
  }
  return true;
}
