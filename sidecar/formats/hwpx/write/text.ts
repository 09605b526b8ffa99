import type { Paragraph } from '../../../model/document';
import { type Enclosure, enclosuresOf } from '../../../model/document/enclosures';
import type {
  AddComment,
  Authored,
  FormatBlock,
  Operation,
  ResizeImage,
  SetField,
  Splice,
} from '../../../model/operations';
import { present } from '../../../model/refusal';
import { toUnits } from '../units';
import type { DocumentDraft } from './document-draft';
import { withParagraphFormat, withTextFormat } from './entries';
import type { Entry, InRun, LineDraft } from './line-draft';

/** Writes the operations that work inside one paragraph. */
export function editParagraph(
  draft: DocumentDraft,
  paragraph: Paragraph,
  operations: readonly Authored[],
  isTracked: (operation: Operation) => boolean,
): void {
  const line = draft.lineOf(paragraph);
  for (const operation of operations) {
    if (operation.type === 'format_block') formatParagraph(draft, line, operation);
  }
  const comments = operations.filter((operation) => operation.type === 'add_comment');
  const memos = comments.map((comment) => ({ comment, ...draft.newMemo(comment.text, comment.author) }));
  const removed = new Set<Entry>();

  for (const { comment, begin } of outermostFirst(memos)) {
    line.insert(comment.from, [line.newControl(begin, runNear(line, comment.from))]);
  }
  const splices = operations.filter((operation) => operation.type === 'splice');
  for (const splice of splices) addPieces(draft, line, paragraph, splice, isTracked(splice));
  for (const { comment, end } of outermostFirst(memos).reverse()) {
    line.insert(comment.to, [line.newControl(end, runNear(line, comment.to - 1))]);
  }

  // Every cut is made before any entry is marked, so that both halves of a cut are entries of their own.
  for (const operation of operations) {
    const ranges =
      operation.type === 'splice' ? operation.removes : operation.type === 'format_text' ? [operation] : [];
    for (const { from, to } of ranges) line.within(from, to);
  }
  for (const splice of splices) {
    const change = isTracked(splice) ? { author: splice.author } : undefined;
    for (const entry of splice.removes.flatMap(({ from, to }) => line.within(from, to))) {
      if (change) entry.tracking = { ...entry.tracking, delete: change };
      else removed.add(entry);
    }
  }
  for (const operation of operations) {
    if (operation.type === 'set_field') setField(line, operation);
    if (operation.type === 'resize_image') resizeImage(line, operation);
    if (operation.type !== 'format_text') continue;
    for (const entry of line.within(operation.from, operation.to)) {
      if (entry.kind === 'marker' || draft.staysDeleted(entry)) continue;
      entry.charPr = withTextFormat(draft.header, entry.charPr, operation.format);
    }
  }
  line.entries = line.entries.filter((entry) => !removed.has(entry));
}

/** Fields must nest. */
function outermostFirst<T extends { comment: AddComment }>(memos: readonly T[]): T[] {
  return [...memos].sort((a, b) => a.comment.from - b.comment.from || b.comment.to - a.comment.to);
}

function runNear(line: LineDraft, position: number): InRun {
  return line.at(position) ?? line.at(position - 1) ?? line.empty;
}

function addPieces(
  draft: DocumentDraft,
  line: LineDraft,
  paragraph: Paragraph,
  splice: Authored<Splice>,
  isTracked: boolean,
): void {
  const like = entryLike(line, paragraph, splice);
  const tracking = isTracked ? { insert: { author: splice.author } } : {};
  const entries = splice.pieces.flatMap(({ text, format }) =>
    line.newText(text, like.run, withTextFormat(draft.header, like.charPr, format), tracking),
  );
  line.insert(splice.at, entries);
  // Hancom takes whatever a field that is not dirty holds for its prompt.
  const field = entries.length > 0 ? inputFieldAround(paragraph, splice.at) : undefined;
  if (field && !field.field?.showsPrompt) line.at(field.start)?.node?.setAttribute('dirty', 1);
}

/** A field's value takes the formatting of the run that holds its start, as when Hancom fills it. */
function entryLike(line: LineDraft, paragraph: Paragraph, { like, at }: Splice): InRun {
  if (like === 'empty') return line.empty;
  return line.at(like === 'field' ? (inputFieldAround(paragraph, at)?.start ?? -1) : like) ?? line.empty;
}

function inputFieldAround(paragraph: Paragraph, at: number): Enclosure | undefined {
  return enclosuresOf(paragraph).findLast(
    ({ field, start, end }) => field?.kind === 'input' && start < at && at <= end,
  );
}

function setField(line: LineDraft, { at, checked }: SetField): void {
  const node = present(line.at(present(at, 'position of a field'))?.node, 'field');
  if (node.name === 'fieldBegin') node.setAttribute('dirty', 1);
  else if (checked !== undefined) node.setAttribute('value', checked ? 'CHECKED' : 'UNCHECKED');
}

/** A style is not inherited: applying one copies its formatting to the paragraph and to every run. */
function formatParagraph(draft: DocumentDraft, line: LineDraft, { format }: FormatBlock): void {
  const { node } = line;
  let paraPr = node.attribute('paraPrIDRef') ?? '0';
  if (format.style) {
    const style = draft.formattingOf(draft.file.reading.header.entry('styles', format.style));
    paraPr = style.paraPr;
    node.setAttribute('styleIDRef', style.style);
    for (const entry of [line.empty, ...line.entries]) entry.charPr = style.charPr;
  }
  node.setAttribute('paraPrIDRef', withParagraphFormat(draft.header, paraPr, format));
}

function resizeImage(line: LineDraft, operation: ResizeImage): void {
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
