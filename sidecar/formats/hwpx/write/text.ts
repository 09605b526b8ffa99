import type { Paragraph } from '../../../model/document';
import { type Enclosure, enclosuresOf } from '../../../model/document/enclosures';
import type { FormatText, JoinParagraphs, ResizeImage, Splice, SplitParagraph } from '../../../model/operations';
import { ownInsertions } from '../../../model/operations/together';
import { present } from '../../../model/refusal';
import { toUnits } from '../units';
import { withTextFormat } from './entries';
import type { Entry, InRun, Tracking } from './line-draft';
import { type ParagraphEdit, trackedAs } from './paragraph-edit';
import { entriesOf } from './pieces';

export function writeSplice(edit: ParagraphEdit, splice: Splice, author?: string): void {
  const { line, paragraph } = edit;
  const entries = newWords(edit, splice, splice.at, trackedAs('insert', author));
  line.insert(splice.at, 'text', entries);
  // Hancom takes whatever a field that is not dirty holds for its prompt.
  const field = entries.length > 0 ? inputFieldAround(paragraph, splice.at) : undefined;
  if (field && !field.field?.showsPrompt) line.at(field.start)?.node?.setAttribute('dirty', 1);

  edit.remove(edit.within(author === undefined ? splice.removes : ownInsertions(paragraph, splice.removes, author)));
  const deletion = trackedAs('delete', author);
  for (const entry of edit.within(splice.removes)) entry.tracking = { ...entry.tracking, ...deletion };
}

export function writeSplit(edit: ParagraphEdit, { at, opening }: SplitParagraph, author?: string): void {
  const tracking = trackedAs('insert', author);
  const split: Entry = { kind: 'split', ...edit.line.runNear(at), tracking, position: -1, length: 0 };
  const words = opening ? newWords(edit, opening, at, trackedAs('insert', author)) : [];
  edit.line.insert(at, 'split', [split, ...words]);
}

export function writeJoin({ line }: ParagraphEdit, _: JoinParagraphs, author?: string): void {
  line.joinsNext = author === undefined;
  line.end = { ...line.end, ...trackedAs('delete', author) };
}

function newWords(
  edit: ParagraphEdit,
  { pieces, like }: Pick<Splice, 'pieces' | 'like'>,
  at: number,
  tracking: Tracking,
): Entry[] {
  const ignoresModels = edit.copied !== undefined;
  return entriesOf(edit.draft, edit.line, {
    pieces,
    like: edit.inheritFrom(runLike(edit, like, at)),
    ignoresModels,
    tracking,
  });
}

/** A field's value takes the formatting of the run that holds its start, as when Hancom fills it. */
function runLike({ line, paragraph }: ParagraphEdit, like: Splice['like'], at: number): InRun {
  if (like === 'empty') return line.empty;
  return line.at(like === 'field' ? (inputFieldAround(paragraph, at)?.start ?? -1) : like) ?? line.empty;
}

function inputFieldAround(paragraph: Paragraph, at: number): Enclosure | undefined {
  return enclosuresOf(paragraph).findLast(
    ({ field, start, end }) => field?.kind === 'input' && start < at && at <= end,
  );
}

export function writeTextFormat(edit: ParagraphEdit, operation: FormatText): void {
  edit.restyle(operation, ({ charPr }) => withTextFormat(edit.draft.header, charPr, operation.format));
}

export function writePictureSize({ line }: ParagraphEdit, operation: ResizeImage): void {
  const picture = present(line.at(operation.at)?.node, 'picture');
  const [width, height] = [toUnits(operation.width), toUnits(operation.height)];
  for (const name of ['sz', 'curSz']) picture.child(name)?.setAttribute('width', width).setAttribute('height', height);
  picture
    .child('rotationInfo')
    ?.setAttribute('centerX', width >> 1)
    .setAttribute('centerY', height >> 1);
  const original = picture.child('orgSz');
  const scale = (size: number, name: string): number => Number((size / (original?.number(name) || size)).toFixed(6));
  const matrix = picture.child('renderingInfo', 'scaMatrix');
  matrix?.setAttribute('e1', scale(width, 'width')).setAttribute('e5', scale(height, 'height'));
}
