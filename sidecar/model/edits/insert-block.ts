import { type Document, OBJECT } from '../document';
import { BLOCK_FORMAT_KEYS } from '../document/formatting';
import type { InsertParagraph, Subject } from '../operations';
import { stylesFor } from '../operations/insert-paragraph';
import { anchorOf, gapAt } from '../plan/blocks';
import { withConventions } from '../plan/conventions';
import { pinInsertion } from '../plan/counter';
import { type DraftPlan, invalid, notEditable, placeOf } from '../plan/draft';
import { checkFormatKeys, pickFormat, storedParagraphFormat } from '../plan/format';
import { looksFor } from '../plan/looks';
import { planNewPicture } from '../plan/new-picture';
import { planNewTable } from '../plan/new-table';
import { hasRange, pinBlock, pinWords } from '../plan/pin';
import { markupSlips } from '../plan/slips';
import { piecesOf, planSpans } from '../plan/spans';
import { type EditDefinition, RANGE, WRITING } from './definition';
import type { Edit, Step } from './index';

export const insertBlock: EditDefinition = {
  help: 'position, kind, level?, like? (a block to look like), format?, new_text. A table: rows, merges? ("A1:B1"). An image: image_path, new_text (its description), old_text? (words to follow)',
  takes: [...WRITING, ...RANGE, 'position', 'kind', 'level', 'like', 'format', 'clear', 'rows', 'merges', 'image'],
  operations: ['insert_paragraph'],
  check(edit) {
    if (edit.new_text?.includes(OBJECT))
      throw invalid('new_text has U+FFFC, but an edit cannot make an inline object.');
    if ((kindOf(edit) === 'image') !== (edit.image !== undefined))
      throw invalid('image_path and the kind image go together.');
    if (hasRange(edit) && !edit.image)
      throw invalid('Only an image goes after old_text.', 'To add words in a paragraph, use replace_text.');
    if (edit.merges && !edit.rows) throw invalid('merges goes with rows.');
  },
  pin(edit, context) {
    if (hasRange(edit)) return [pinWords(edit, context)];
    const pins = pinBlock(edit, context);
    return edit.rows ? pins : [pinInsertion(context.document, edit.element_id ?? '', context.rejected)];
  },
  plan(subject, step) {
    const planners = { table: planNewTable, image: planNewPicture, text: planNewParagraph };
    return planners[kindOf(step)](subject, step);
  },
};

function kindOf({ kind, rows, image }: Edit): 'table' | 'image' | 'text' {
  if (kind !== undefined) return kind === 'table' || kind === 'image' ? kind : 'text';
  if (rows) return 'table';
  return image ? 'image' : 'text';
}

function planNewParagraph(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const { new_text: text } = step;
  const anchor = anchorOf(document, placeOf(document, step.element_id));
  const { place, side, footprint } = gapAt(document, anchor, step.position, step.rejecting);
  if (step.rows || text === undefined)
    throw invalid('A new paragraph, heading or list item takes new_text, and no rows.');
  if (capabilities.noEmptyParagraphs && text.trim() === '') throw notEditable('This format has no empty paragraphs.');
  checkFormatKeys('paragraph', step.format);

  const { warnings, ...looks } = looksFor(subject, anchor, step);
  const spans = planSpans(subject, step, text);
  const own = pickFormat(step.format, BLOCK_FORMAT_KEYS.paragraph);
  const paragraph: InsertParagraph = {
    type: 'insert_paragraph',
    block: place.node.id,
    side,
    ...looks,
    pieces: piecesOf(text, step.typed ? spans.segments : withConventions(document, text, spans.segments, looks.like)),
    format: own && storedParagraphFormat(document, own),
    comment: step.comment,
  };
  return {
    operations: [paragraph, ...spans.operations],
    block: place.node.id,
    footprint: [...footprint, ...spans.footprint],
    before: '',
    after: text,
    warnings: step.typed
      ? []
      : [...warnings, ...spans.warnings, ...markupSlips(text), ...typedNumberSlips(document, paragraph, text)],
  };
}

function typedNumberSlips(document: Document, paragraph: InsertParagraph, text: string): string[] {
  const isNumbered = stylesFor(document, paragraph).style.look.numbering !== undefined;
  const typed = /^\s*(\d+(?:\.\d+)+\.?|\d{1,2}[.)]|\(\w{1,4}\)|[•*-])\s/.exec(text)?.[1];
  return isNumbered && typed
    ? [`The paragraph is numbered automatically, so "${typed}" would stand beside its own number.`]
    : [];
}
