import { paragraphOf } from '../../../model/document/places';
import { layoutOf } from '../../../model/document/text';
import type { AddBookmark, Assessment, SetField, Splice } from '../../../model/operations';
import { Refusal } from '../../../model/refusal';
import { isSymbolFont } from '../../symbols';
import { isSimplePath } from '../binding';
import { boxStateWritten } from '../check-boxes';
import { dateStored } from '../dates';
import type { WordFile } from '../read';
import { fieldElement, savedAtoms, savedElement } from '../saved';
import { valueOf } from '../values';
import type { Outcome } from './outcomes';

const BOX_STATE = 'Word cannot track the state of a check box, so its tick is changed directly.';

/** The character of a check box follows its state, whatever is rejected later, and has that state's font. */
export function tick(file: WordFile, operation: Splice): Assessment | undefined {
  const state = boxStateWritten(file, operation);
  if (!state) return undefined;
  const { font } = state;
  if (!font || isSymbolFont(font) || font === operation.style.look.font) return { untracked: BOX_STATE };
  const pieces = operation.pieces.map((piece) => ({ ...piece, format: { ...piece.format, font } }));
  return { untracked: BOX_STATE, instead: { ...operation, pieces } };
}

export function setField(file: WordFile, { block, at, value }: SetField): Outcome {
  const paragraph = paragraphOf(file.document, block);
  const inline = at === undefined ? undefined : layoutOf(paragraph).slotAt(at)?.inline;
  const { binding, showsPrompt, glyphs } = (inline && inline.type !== 'text' ? inline.field : paragraph.field) ?? {};
  if (binding !== undefined && !isSimplePath(binding.slice(binding.indexOf(' ') + 1))) {
    return new Refusal(
      'not_editable',
      'The control shows a stored value that cannot be found, and Word would put the old one back.',
    );
  }
  if (glyphs) return { untracked: BOX_STATE };
  if (binding === undefined) {
    return {
      untracked: showsPrompt
        ? 'Word cannot track that a control no longer shows its prompt; the text is tracked.'
        : "Word does not track a control's state.",
    };
  }
  const element = savedElement(file, paragraph.source);
  const picker = fieldElement(element, savedAtoms(element), at).child('sdtPr', 'date');
  if (picker && dateStored(picker, value) === undefined) {
    return new Refusal('validation_error', `The control stores a date, and "${value}" is none.`, {
      hint: `Write the date as ${valueOf(picker, 'dateFormat') ?? 'yyyy-MM-dd'}.`,
    });
  }
  return { untracked: 'Word does not track the stored value behind a control; the text is tracked.' };
}

/** The model does not see the bookmarks between paragraphs. */
export function addBookmark({ source, parts }: WordFile, { name }: AddBookmark): Outcome {
  const isTaken = [...parts.keys()].some((part) => source.archive.text(part).includes(`:name="${name}"`));
  return isTaken ? new Refusal('not_editable', `The document has a bookmark named ${name} already.`) : {};
}
