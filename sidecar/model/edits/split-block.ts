import { OBJECT } from '../document';
import type { SplitParagraph, Subject } from '../operations';
import { textOfTarget } from '../plan/basis';
import { type DraftPlan, invalid, notEditable } from '../plan/draft';
import { type Claim, standing } from '../plan/footprint';
import { hasRange, pinWords } from '../plan/pin';
import { piecesOf, planSpans } from '../plan/spans';
import { spliceOf } from '../plan/splice';
import { editableLine, scopeOf, textClaim } from '../plan/text';
import { showDiff } from '../wording/word-diff';
import { type EditDefinition, RANGE } from './definition';
import type { Step } from './index';

export const splitBlock: EditDefinition = {
  help: 'old_text, the words that begin the second paragraph',
  takes: [...RANGE, 'new_text', 'spans'],
  operations: ['split_paragraph'],
  check(edit) {
    if (!hasRange(edit)) throw invalid('split_block needs old_text, the words that begin the second paragraph.');
    if (edit.new_text?.includes(OBJECT))
      throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
  },
  pin: (edit, context) => [pinWords(edit, context)],
  basis: textOfTarget,
  plan: planSplit,
};

/** Quoted words lose the spaces before them. At a bare offset, as where Enter is pressed, the text stays as it is. */
function planSplit(subject: Subject, step: Step): DraftPlan {
  const { place, line } = editableLine(subject, step);
  const { id } = place.node;
  const { start, end } = scopeOf(line, step);
  const isQuoted = end > start;
  const head = isQuoted ? line.text.slice(0, start).replace(/[ \n]+$/, '') : line.text.slice(0, start);
  if (isQuoted && head === '')
    throw invalid(`${id} begins with these words already.`, 'Quote the words that are to begin the second paragraph.');

  const at = line.between(start);
  if (line.around(at).length > 0)
    throw notEditable('A paragraph cannot be split inside a link, a field or a control.', 'Split it before or after.');
  const spaces = { start: head.length, end: start };
  const trimming = spaces.end > spaces.start ? [spliceOf(line, spaces, [], spaces)] : [];
  const words = step.new_text ?? '';
  const spans = planSpans(subject, step, words);
  const { pieces, like, style } = spliceOf(line, { start, end: start }, piecesOf(words, spans.segments), {
    start,
    end: start,
  });
  const split: SplitParagraph = {
    type: 'split_paragraph',
    block: id,
    at,
    opening: words ? { pieces, like, style } : undefined,
  };
  const tail = words + line.text.slice(start);
  return {
    operations: [...trimming, split, ...spans.operations],
    block: id,
    footprint: [
      { key: `text ${id}`, hold: 'use', range: { from: at, to: at } },
      ...(trimming.length > 0 ? [textClaim(line, spaces)] : []),
      ...['marks', 'end'].map((key): Claim => ({ key: `${key} ${id}`, hold: 'use' })),
      ...standing(subject.document, place),
      ...spans.footprint,
    ],
    before: line.text,
    after: `${head}\n${tail}`,
    diff: showDiff(head + line.text.slice(start), `${head}¶${tail}`, [
      { start: head.length, end: head.length, newStart: head.length, newEnd: head.length + 1 + words.length },
    ]),
  };
}
