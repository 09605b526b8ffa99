import { listComments, type Thread } from '../comments';
import type { Document } from '../document';
import type { Step } from '../edit';
import type { Subject } from '../operation';
import { placesOf } from '../places';
import { present, Refusal } from '../refusal';
import { findRevision, type Revision, type RevisionSite } from '../revision-list';
import { type Draft, excerpt, invalid, placeOf } from './draft';
import { type Claim, rowKey, standing } from './footprint';
import { marksOf } from './line';
import { commentOn, editableLine, scopeOf } from './text';

function commentText({ new_text: text }: Step): string {
  if (!text?.trim()) throw invalid('A comment needs some text.');
  return text;
}

export function planAddComment(subject: Subject, step: Step): Draft {
  const { place, line } = editableLine(subject, step);
  const scope = scopeOf(line, step);
  const quote = line.text.slice(scope.start, scope.end);
  const operations = commentOn(line, scope, [], commentText(step));
  const diff = `${excerpt(quote)} {+comment: ${step.new_text}+}`;
  return {
    operations,
    block: place.node.id,
    footprint: [...standing(subject.document, place), { key: `marks ${place.node.id}`, hold: 'use' }],
    before: quote,
    after: quote,
    diff,
  };
}

/** The thread of a comment or of a reply. */
function threadOf(document: Document, id: string): Thread {
  const thread = listComments(document).find((each) => each.id === id || each.replies.some((reply) => reply.id === id));
  if (thread) return thread;
  throw new Refusal('element_not_found', `There is no comment ${id} in the document.`, {
    hint: 'Call get_comments for their ids.',
  });
}

export function planAnswerComment({ document }: Subject, step: Step): Draft {
  const { id, anchor, text, resolved } = threadOf(document, step.element_id);
  const block = anchor ?? placesOf(document).all[0]?.node.id ?? id;
  const draft = { block, before: text, after: text };
  if (step.op === 'reply_comment') {
    const reply = commentText(step);
    return {
      ...draft,
      operations: [{ type: 'reply_comment', comment: id, text: reply }],
      footprint: [],
      diff: `${excerpt(text)} {+reply: ${reply}+}`,
    };
  }
  const footprint: Claim[] = [{ key: `comment ${id}`, hold: 'own' }];
  return {
    ...draft,
    operations: resolved ? [] : [{ type: 'resolve_comment', comment: id }],
    footprint,
    diff: `${excerpt(text)} {+resolved+}`,
  };
}

export function planRevision({ document }: Subject, step: Step): Draft {
  const marks = marksOf(document, step.element_id);
  const revision = present(findRevision(document, step.element_id), 'revision');
  const accept = step.op === 'accept_revision';
  const claims = revision.sites.flatMap((site) => siteClaims(document, site, accept));
  return {
    operations: [{ type: 'resolve_revisions', marks, accept }],
    block: revision.block,
    footprint: [
      { key: `revision ${revision.id}`, hold: 'own' },
      ...claims.map((claim) => ({ ...claim, revision: revision.id })),
    ],
    before: accept ? revision.oldText : revision.newText,
    after: accept ? revision.newText : revision.oldText,
    diff: `${accept ? 'accept' : 'reject'} ${describe(revision)}`,
  };
}

function describe({ kind, author, oldText, newText }: Revision): string {
  const what = `${kind === 'other' ? 'change' : kind}${author ? ` by ${author}` : ''}`;
  if (kind === 'format' || kind === 'other') return newText ? `${what}: ${excerpt(newText)}` : what;
  return `${what}: ${oldText ? `[-${excerpt(oldText)}-]` : ''}${newText ? `{+${excerpt(newText)}+}` : ''}`;
}

function siteClaims(document: Document, { block, on, side, from = 0, to = 0 }: RevisionSite, accept: boolean): Claim[] {
  const place = placeOf(document, block);
  const review = (key: string): Claim => ({ key, hold: 'review' });
  const claims = standing(document, place, 'within');
  // Other steps see the document as if all were accepted, so accepting is in their way only where a block goes.
  if (accept && (on === 'inline' || side !== 'deleted')) return claims;
  if (on === 'inline')
    return [...claims, ...['text', 'object'].map((key) => ({ ...review(`${key} ${block}`), range: { from, to } }))];
  if (place.node.type !== 'paragraph') {
    const table = place.node.type === 'table' ? place.node : place.cell?.table;
    return [...claims, review(`grid ${table?.id}`), review(on === 'row' ? rowKey(place) : block)];
  }
  const index = place.siblings.indexOf(place.node);
  const next = place.siblings[index + 1];
  // With no paragraph after it to join, whether the paragraph can go depends on the block before it.
  const partner = next?.type === 'paragraph' && next.wrapper === place.node.wrapper ? next : place.siblings[index - 1];
  return [...claims, review(`marks ${block}`), ...(partner && on === 'end' ? [review(`marks ${partner.id}`)] : [])];
}
