import { paragraphOf } from '../../../model/document/places';
import type { Authored, InsertParagraph } from '../../../model/operations';
import type { DocumentDraft } from './document-draft';
import { DEEPEST_LEVEL, plainBullet, withHeading, withParagraphFormat, withTextFormat } from './entries';
import type { LineDraft } from './line-draft';
import { type Formatting, nodeLike, paragraphMarkup } from './markup';
import { newMemo } from './memos';
import { headingOf, withFormat } from './paragraph-format';
import { entriesOf } from './pieces';

const LIST_INDENT = 14;

export function newParagraph(draft: DocumentDraft, operation: Authored<InsertParagraph>): LineDraft {
  const { block, pieces, format = {}, comment, author } = operation;
  const formatting = withFormat(draft, formattingFor(draft, operation), format);
  const line = lineBeside(draft, block, paragraphMarkup(formatting, ''));
  line.entries = entriesOf(draft, line, { pieces, like: line.empty, tracking: {} });
  if (comment !== undefined) {
    const { begin, end } = newMemo(draft, comment, author);
    line.entries = [
      line.newElement('marker', begin, line.empty),
      ...line.entries,
      line.newElement('marker', end, line.empty),
    ];
  }
  return line;
}

/** A paragraph that can stand beside the block, and is in no list yet. */
export function lineBeside(draft: DocumentDraft, block: string, markup: string): LineDraft {
  return draft.line(nodeLike(draft.elementOf(paragraphOf(draft.file.document, block)), markup));
}

function formattingFor(draft: DocumentDraft, operation: InsertParagraph): Formatting {
  const { like, textLike, kind, level } = operation;
  const { header, saved, file } = draft;
  const depth = Math.min(level, DEEPEST_LEVEL) - 1;
  if (like) {
    const formatting = saved.formattingAt(like);
    const { look, format } = paragraphOf(file.document, like.block).style;
    if (kind !== 'list_item' || !look.numbering || look.numbering.level === depth) return formatting;
    const heading = headingOf(draft, formatting.paraPr);
    const list = heading?.type === 'BULLET' ? heading : { type: 'NUMBER' as const, id: look.numbering.counter };
    const indent = Math.max(0, (format.left_indent_pt ?? 0) + (depth - look.numbering.level) * LIST_INDENT);
    const indented = withParagraphFormat(header, formatting.paraPr, { left_indent_pt: indent });
    return { ...formatting, paraPr: withHeading(header, indented, { ...list, level: depth }) };
  }
  const plain = saved.formattingOfStyle();
  if (textLike) plain.charPr = saved.formattingAt(textLike).charPr;
  if (kind === 'paragraph') return plain;
  if (kind === 'list_item') {
    const indented = withParagraphFormat(header, plain.paraPr, { left_indent_pt: depth * LIST_INDENT });
    return {
      ...plain,
      paraPr: withHeading(header, indented, { type: 'BULLET', id: plainBullet(header), level: depth }),
    };
  }
  const style = file.reading.header.styleNamed(`개요 ${level}`, `Outline ${level}`);
  const base = style
    ? saved.formattingOfStyle(style)
    : { ...plain, charPr: withTextFormat(header, plain.charPr, { bold: true }) };
  return { ...base, paraPr: withHeading(header, base.paraPr, { type: 'OUTLINE', id: '0', level: depth }) };
}
