import { OBJECT } from '../document';
import type { Subject } from '../operations';
import { textOfTarget } from '../plan/basis';
import { type DraftPlan, invalid, notEditable } from '../plan/draft';
import { standing } from '../plan/footprint';
import { hasRange, pinBlock, pinWords } from '../plan/pin';
import { markupSlips } from '../plan/slips';
import { piecesOf, planSpans } from '../plan/spans';
import { editableLine, scopeOf } from '../plan/text';
import { showDiff } from '../wording/word-diff';
import { type EditDefinition, RANGE } from './definition';
import type { Step } from './index';

export const insertNote: EditDefinition = {
  help: 'a footnote with new_text, after old_text',
  takes: [...RANGE, 'new_text', 'spans'],
  needs: ['new_text'],
  operations: ['insert_note'],
  check({ new_text: text = '' }) {
    if (text.trim() === '') throw invalid('A note needs some text.');
    if (text.includes(OBJECT)) throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
  },
  pin: (edit, context) => (hasRange(edit) ? [pinWords(edit, context)] : pinBlock(edit, context)),
  basis: textOfTarget,
  plan: planNote,
};

/** Without `old_text`, the mark ends the paragraph. */
function planNote(subject: Subject, step: Step): DraftPlan {
  const { place, line } = editableLine(subject, step);
  const block = place.node.id;
  if (place.story.kind !== 'body' || place.inTextBox)
    throw notEditable('A footnote can hang only on the text of the body.');
  const { end } = scopeOf(line, step);
  const at = line.after(end);
  if (line.around(at).some(({ kind }) => kind !== 'wrapper')) {
    throw notEditable("A note's mark cannot go inside a link, a field or a control.", 'Quote the words up to its end.');
  }
  const text = (step.new_text ?? '').trim();
  const spans = planSpans(subject, step, text);
  return {
    operations: [{ type: 'insert_note', block, at, pieces: piecesOf(text, spans.segments) }, ...spans.operations],
    block,
    footprint: [
      { key: `text ${block}`, hold: 'use', range: { from: at, to: at } },
      { key: `marks ${block}`, hold: 'use' },
      ...standing(subject.document, place),
      ...spans.footprint,
    ],
    before: '',
    after: text,
    diff: showDiff(line.text.slice(0, end), `${line.text.slice(0, end)}footnote: ${text}`, [
      { start: end, end, newStart: end, newEnd: Infinity },
    ]),
    warnings: [...spans.warnings, ...markupSlips(text)],
  };
}
