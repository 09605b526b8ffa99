import type { Block, Table } from '../../model/document';
import { isCommentMarker } from '../../model/document/comments';
import { enclosuresOf, isClosed } from '../../model/document/enclosures';
import type { FormatChange, TextFormat } from '../../model/document/formatting';
import { allParagraphsIn, paragraphOf } from '../../model/document/places';
import type { FormatBlock, Piece } from '../../model/operations';
import { Refusal } from '../../model/refusal';
import { isSymbolFont } from '../symbols';
import { allInlinesIn } from './inlines';
import { styleOf } from './own-terms';
import type { ReadFile } from './read';
import { highlightColor } from './read/text-style';

export function cannot(message: string, hint: string): Refusal {
  return new Refusal('not_editable', message, { hint });
}

export function whyNotWrite(pieces: readonly Piece[]): Refusal | undefined {
  return pieces.map(({ format }) => format && whyNotFormat(format)).find(Boolean);
}

export function whyNotFormat({ highlight, font }: FormatChange<TextFormat>): Refusal | undefined {
  if (highlight && !highlightColor(highlight))
    return cannot(`HWPX has no highlight "${highlight}".`, 'Give it as #RRGGBB.');
  if (!font || !isSymbolFont(font)) return undefined;
  return cannot(
    `${font} is a font of symbols, in which the words would read differently.`,
    'Write the symbols themselves.',
  );
}

export function whyNoNumber(
  { document }: ReadFile,
  block: string,
  { numbered, style }: FormatBlock['format'],
): Refusal | undefined {
  if (!numbered) return undefined;
  const hasOwn = style === undefined && paragraphOf(document, block).style.format.numbered;
  if (hasOwn || styleOf(document, block, style)?.paragraph.look.numbering) return undefined;
  return cannot(
    "The paragraph's style has no number to give back.",
    'Insert a list item, or give it a numbered style.',
  );
}

/** A header is stored where it is anchored, and would go with that place unseen. */
export function whyNotLose(blocks: readonly Block[]): Refusal | undefined {
  const hint = 'Remove that in Hancom Office first.';
  const inlines = allInlinesIn(blocks);
  const memoEdges = inlines.filter(isCommentMarker);
  if (new Set(memoEdges.map(({ content }) => content)).size * 2 !== memoEdges.length) {
    return cannot('What would be deleted holds one end of a memo.', hint);
  }
  if (inlines.some((inline) => inline.type === 'marker' && /^(header|footer) /.test(inline.content))) {
    return cannot("What would be deleted holds the page's header or footer.", hint);
  }
  const open = allParagraphsIn(blocks)
    .flatMap(enclosuresOf)
    .filter((enclosure) => !isClosed(enclosure));
  const isBalanced = open.filter(({ start }) => start < 0).length * 2 === open.length;
  return isBalanced ? undefined : cannot('What would be deleted holds one end of a field.', hint);
}

/** Other programs write tables with holes or overlaps. Their text can be edited, but their grid cannot be worked on. */
export function whyNoGrid(tables: readonly Table[]): Refusal | undefined {
  const isBroken = ({ rows, columnWidths }: Table): boolean =>
    rows.some(
      ({ cells }) =>
        cells.reduce((at, { column, span }) => (column === at ? at + span : Number.NaN), 0) !== columnWidths.length,
    );
  if (!tables.some(isBroken)) return undefined;
  return cannot('The cells of this table do not fit its grid.', 'Edit only its text, or mend it in Hancom Office.');
}
