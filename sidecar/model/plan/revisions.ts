import type { Document, Paragraph } from '../document';
import { ancestry, isParagraphPlace, type Place } from '../document/places';
import type { Step } from '../edits';
import type { EditDefinition } from '../edits/definition';
import type { Subject } from '../operations';
import { present, Refusal } from '../refusal';
import { findRevision, listRevisions, type Revision, type RevisionSite } from '../revisions/list';
import { textOfRevision } from './basis';
import { joinable } from './chains';
import { type DraftPlan, excerpt, invalid, paragraphPlaceOf, placeOf } from './draft';
import { type Claim, rowKey, standing } from './footprint';
import { Line, marksOf } from './line';
import { commentAt, commentNear, type Remark } from './remarks';

/** The edit that accepts the file's tracked changes, or the one that rejects them. */
export function decidingRevisions(accept: boolean): EditDefinition {
  return {
    help: 'an id from get_comments; or all, and by (an author)?',
    takes: ['comment', 'all', 'by'],
    names: 'revision',
    operations: ['resolve_revisions'],
    check({ all, by, element_id: id, comment }) {
      if (by !== undefined && !all) throw invalid('by goes with all.');
      if (all && (id !== undefined || comment !== undefined))
        throw invalid('With all, give no element_id and no comment.');
    },
    pin(edit, { document }) {
      const id = edit.element_id ?? '';
      return [{ element_id: (edit.all ? revisionsBy(document, edit.by)[0] : findRevision(document, id))?.id ?? id }];
    },
    basis: (document, { all, by, element_id: id }) =>
      (all ? revisionsBy(document, by) : [findRevision(document, id)]).map(textOfRevision).join(),
    plan: (subject, step) => (step.all ? planAll(subject, step, accept) : planOne(subject, step, accept)),
  };
}

/** Without an author, all of them. Never empty. */
function revisionsBy(document: Document, author: string | undefined): Revision[] {
  const all = listRevisions(document);
  const chosen = all.filter((revision) => author === undefined || revision.author === author);
  if (chosen.length > 0) return chosen;
  if (all.length === 0) throw new Refusal('element_not_found', 'The document has no tracked changes.');
  throw new Refusal('element_not_found', `The document has no tracked changes by "${author}".`, {
    hint: `Its authors are: ${[...new Set(all.map((revision) => revision.author))].join(', ')}.`,
  });
}

function planOne(subject: Subject, step: Step, accept: boolean): DraftPlan {
  const { document } = subject;
  const marks = marksOf(document, step.element_id);
  const revision = present(findRevision(document, step.element_id), 'revision');
  const remark = commentOnRevision(subject, revision, step.comment);
  return {
    operations: [{ type: 'resolve_revisions', marks, accept }, ...remark.operations],
    block: revision.block,
    footprint: claimsOn(document, revision, accept, remark.footprint),
    before: accept ? revision.oldText : revision.newText,
    after: accept ? revision.newText : revision.oldText,
    diff: `${accept ? 'accept' : 'reject'} ${describeRevision(revision)}`,
  };
}

const MOST_DESCRIBED = 5;

function planAll({ document }: Subject, { by }: Step, accept: boolean): DraftPlan {
  const revisions = revisionsBy(document, by);
  const texts = (side: 'oldText' | 'newText'): string => revisions.map((revision) => revision[side]).join('\n');
  const described = revisions.slice(0, MOST_DESCRIBED).map(describeRevision);
  if (revisions.length > MOST_DESCRIBED) described.push('…');
  return {
    operations: [{ type: 'resolve_revisions', marks: revisions.flatMap(({ marks }) => marks), accept }],
    block: present(revisions[0], 'revision').block,
    footprint: revisions.flatMap((revision) => claimsOn(document, revision, accept)),
    before: texts(accept ? 'oldText' : 'newText'),
    after: texts(accept ? 'newText' : 'oldText'),
    diff: `${accept ? 'accept' : 'reject'} all ${revisions.length}: ${described.join('; ')}`,
  };
}

function claimsOn(document: Document, revision: Revision, accept: boolean, further: readonly Claim[] = []): Claim[] {
  const claims = [
    ...revision.sites.flatMap((site) => siteClaims(document, site, accept)),
    ...markClaims(document, revision, accept),
    ...further,
  ];
  return [
    { key: `revision ${revision.id}`, hold: 'own' },
    ...claims.map((claim) => ({ ...claim, revision: revision.id })),
  ];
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
