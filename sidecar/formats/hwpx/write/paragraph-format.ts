import type { FormatBlock } from '../../../model/operations';
import { settingOf } from '../read/paragraph-style';
import type { DocumentDraft } from './document-draft';
import { type Heading, withHeading, withParagraphFormat } from './entries';
import type { Formatting } from './markup';
import type { ParagraphEdit } from './paragraph-edit';

const HEADING_TYPES = ['OUTLINE', 'NUMBER', 'BULLET'] as const;

/** A style is not inherited: applying one copies its formatting to the paragraph and to every run. */
export function writeParagraphFormat(edit: ParagraphEdit, { format }: FormatBlock): void {
  const { line, draft } = edit;
  const { node } = line;
  const current = {
    paraPr: node.attribute('paraPrIDRef') ?? '0',
    style: node.attribute('styleIDRef') ?? '0',
    charPr: line.empty.charPr,
  };
  const { paraPr, style, charPr } = withFormat(draft, current, format);
  node.setAttribute('paraPrIDRef', paraPr);
  if (format.page_break_before !== undefined && node.attribute('pageBreak')) node.setAttribute('pageBreak', 0);
  if (!format.style) return;
  node.setAttribute('styleIDRef', style);
  edit.copied = charPr;
  for (const entry of [line.empty, ...line.entries]) entry.charPr = charPr;
}

export function withFormat(draft: DocumentDraft, formatting: Formatting, format: FormatBlock['format']): Formatting {
  const { header, saved } = draft;
  const ofStyle = (id: string): Formatting => saved.formattingOfStyle(header.entry('styles', id));
  const base = format.style ? ofStyle(format.style) : formatting;
  const paraPr = withParagraphFormat(header, base.paraPr, format);
  const getsNumberBack = format.numbered && !headingOf(draft, paraPr);
  const heading = getsNumberBack ? headingOf(draft, ofStyle(base.style).paraPr) : undefined;
  return { ...base, paraPr: heading ? withHeading(header, paraPr, heading) : paraPr };
}

/** The number or bullet that an `hh:paraPr` gives, if any. */
export function headingOf({ header }: DocumentDraft, paraPr: string): Heading | undefined {
  const entry = header.entry('paraProperties', paraPr);
  const heading = entry && settingOf(entry, 'heading');
  const type = HEADING_TYPES.find((each) => each === heading?.attribute('type'));
  return type && { type, id: heading?.attribute('idRef') ?? '0', level: heading?.number('level') ?? 0 };
}
