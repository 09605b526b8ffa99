import { OBJECT, type Paragraph } from '../document';
import type { Place } from '../document/places';
import type { Subject } from '../operations';
import { joinable } from '../plan/chains';
import { type DraftPlan, invalid, notEditable, paragraphPlaceOf } from '../plan/draft';
import { type Claim, standing } from '../plan/footprint';
import { spliceOf } from '../plan/splice';
import { editableLine, textClaim } from '../plan/text';
import { Refusal } from '../refusal';
import { showDiff } from '../wording/word-diff';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const mergeBlocks: EditDefinition = {
  help: 'joins it and the next paragraph, with new_text (a space) between',
  takes: ['new_text'],
  operations: ['join_paragraphs'],
  check({ new_text: text }) {
    if (text?.includes(OBJECT)) throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
  },
  pin(edit, context) {
    const place = paragraphPlaceOf(context.document, edit.element_id ?? '');
    return [{ element_id: place.node.id, through: nextOf(place).id }];
  },
  plan: planMerge,
};

function nextOf(place: Place<Paragraph>): Paragraph {
  const { id, sectionBreak, deleted, field } = place.node;
  const next = joinable(place, place.node, 1);
  if (!next) throw notEditable(`No paragraph follows ${id} that it could be joined to.`);
  if (sectionBreak) throw notEditable(`A section ends with ${id}, so it cannot be joined to the next paragraph.`);
  if (deleted) throw notEditable(`A tracked change joins ${id} to the next paragraph already.`);
  if (field ?? next.field)
    throw notEditable('A paragraph that is the content of a control cannot be joined to another.');
  return next;
}

function planMerge(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const { place, line } = editableLine(subject, step);
  const { id } = place.node;
  if (nextOf(place).id !== step.through) {
    throw new Refusal('stale_document', `Another paragraph follows ${id} now.`, { hint: 'Call read_document again.' });
  }
  const next = editableLine(subject, { element_id: step.through });
  const needsSpace = /\S$/.test(line.text) && /^\S/.test(next.line.text);
  const between = step.new_text ?? (needsSpace ? ' ' : '');
  const end = { start: line.text.length, end: line.text.length };
  const splices = between === '' ? [] : [spliceOf(line, end, [{ text: between }], end)];
  const both = [id, step.through].flatMap((block) =>
    ['marks', 'removal', 'format'].map((key): Claim => ({ key: `${key} ${block}`, hold: 'use' })),
  );
  const [before, after] = ['¶', between].map((middle) => line.text + middle + next.line.text);
  const hunk = { start: end.start, end: end.start + 1, newStart: end.start, newEnd: end.start + between.length };
  return {
    operations: [...splices, { type: 'join_paragraphs', block: id, next: step.through }],
    block: id,
    footprint: [
      { key: `gap ${id}`, hold: 'own' },
      ...both,
      ...(splices.length > 0 ? [textClaim(line, end)] : []),
      ...standing(document, place),
      ...standing(document, next.place),
    ],
    before: `${line.text}\n${next.line.text}`,
    after: after ?? '',
    diff: showDiff(before ?? '', after ?? '', [hunk]),
  };
}
