import { findThread, type Thread } from '../document/comments';
import type { Document } from '../document';
import type { Step } from '../edits';
import type { Subject } from '../operations';
import { placesOf } from '../document/places';
import { Refusal } from '../refusal';
import { findRevision } from '../revisions/list';
import { type DraftPlan, excerpt, invalid, paragraphPlaceOf } from './draft';
import type { Claim } from './footprint';
import { Line } from './line';
import { commentAt } from './remarks';
import { commentOnRevision, describeRevision } from './revisions';
import { scopeOf } from './text';

function commentText({ new_text: text }: Step): string {
  if (!text?.trim()) throw invalid('A comment needs some text.');
  return text;
}

/** On words, a paragraph or a tracked change. Deleted text takes a comment like any other. */
export function planAddComment(subject: Subject, step: Step): DraftPlan {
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

/** The thread of a comment or of a reply. */
function threadOf(document: Document, id: string): Thread {
  const thread = findThread(document, id);
  if (thread) return thread;
  throw new Refusal('element_not_found', `There is no comment ${id} in the document.`, {
    hint: 'Call get_comments for their ids.',
  });
}

export function planAnswerComment({ document }: Subject, step: Step): DraftPlan {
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
