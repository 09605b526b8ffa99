import type { Document, NamedStyle } from '../../model/document';
import type { BlockFormat, FormatChange, TextFormat } from '../../model/document/formatting';
import { placesOf } from '../../model/document/places';
import type { Piece } from '../../model/operations';
import { BLACK } from './read/text-style';

// HWPX has no formatting that is not set, so clearing a key sets what the paragraph's style or a new document has.

const USUAL_LINE_SPACING = 1.6;

export const CLEARED_BOX = {
  cell: { vertical_alignment: 'center', borders: 'none' },
  table: { alignment: 'left' },
} satisfies Record<string, BlockFormat>;

export function withDefaults<Format extends object>(
  change: FormatChange<Format>,
  defaults: Format,
): FormatChange<Format> {
  const entries = Object.entries(change).map(([key, value]) => [key, value ?? defaults[key as keyof Format] ?? value]);
  return Object.fromEntries(entries) as FormatChange<Format>;
}

/** The style of a paragraph, or the plain one where there is no paragraph. */
export function styleOf(document: Document, block: string | undefined, wanted?: string | null): NamedStyle['copies'] {
  const node = block === undefined ? undefined : placesOf(document).get(block)?.node;
  const own = node?.type === 'paragraph' ? node.style.format.style : undefined;
  const id = (wanted === undefined ? own : wanted) ?? '0';
  return document.paragraphStyles?.find((style) => style.id === id)?.copies;
}

export function ownTextFormat(change: FormatChange<TextFormat>, style: NamedStyle['copies']): FormatChange<TextFormat> {
  const { size_pt = 10, font } = style?.text.format ?? {};
  return withDefaults(change, { color: BLACK, size_pt, font });
}

export function ownPieces(pieces: readonly Piece[], style: NamedStyle['copies']): Piece[] {
  return pieces.map((piece) => (piece.format ? { ...piece, format: ownTextFormat(piece.format, style) } : piece));
}

export function ownParagraphFormat(
  change: FormatChange<BlockFormat>,
  style: NamedStyle['copies'],
): FormatChange<BlockFormat> {
  const { line_spacing = USUAL_LINE_SPACING, space_before_pt = 0, space_after_pt = 0 } = style?.paragraph.format ?? {};
  const indents = { left_indent_pt: 0, right_indent_pt: 0, first_line_indent_pt: 0 };
  const defaults = {
    alignment: 'justify',
    ...indents,
    line_spacing,
    space_before_pt,
    space_after_pt,
    style: '0',
  } as const;
  return withDefaults<BlockFormat>(change, { ...defaults, page_break_before: false, numbered: true });
}
