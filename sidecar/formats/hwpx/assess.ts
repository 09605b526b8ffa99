import type { Block, Cell, Document, Inline, MarkerInline, Paragraph, Table } from '../../model/document';
import { enclosuresOf, isClosed } from '../../model/document/enclosures';
import type { BlockFormat, FormatChange } from '../../model/document/formatting';
import { overlap } from '../../model/document/grid';
import type { Assessment, FormatBlock, FormatText, Operation, Range, Splice } from '../../model/operations';
import { type Place, placesOf } from '../../model/document/places';
import { Refusal } from '../../model/refusal';
import { inlineText, layoutOf } from '../../model/document/text';
import type { ReadFile } from './read';
import { BLACK, highlightColor } from './read/text-style';
import { DEEPEST_LEVEL } from './write/entries';

const ONLY_TEXT = 'HWPX tracks only changes to text here';

/** HWPX has no formatting that is not set, so clearing a key sets what a new document has. */
const CLEARED: Record<string, BlockFormat> = {
  paragraph: { alignment: 'justify', left_indent_pt: 0, right_indent_pt: 0, first_line_indent_pt: 0, style: '0' },
  cell: { vertical_alignment: 'center', borders: 'none' },
  table: { alignment: 'left' },
};

export function assess(file: ReadFile, operation: Operation): Assessment | Refusal {
  const place = 'block' in operation ? placesOf(file.document).get(operation.block) : undefined;
  const refusal = whyNot(file, operation, place);
  if (refusal) return refusal;
  const warnings = place ? warningsFor(file, operation, place) : [];
  return {
    untracked: whyUntracked(file.document, operation),
    warnings,
    instead: place && inOwnTerms(file, operation, place),
  };
}

/** Only text is tracked: no file saved by Hancom shows how it tracks anything else. */
export function whyUntracked(document: Document, operation: Operation): string | undefined {
  const node = 'block' in operation ? placesOf(document).get(operation.block)?.node : undefined;
  const paragraph = node?.type === 'paragraph' ? node : undefined;
  switch (operation.type) {
    case 'splice':
      return paragraph && whySpliceUntracked(paragraph, operation);
    case 'set_field': {
      const inline = paragraph && layoutOf(paragraph).slotAt(operation.at ?? -1)?.inline;
      const field = inline?.type === 'text' ? undefined : inline?.field;
      if (field?.kind === 'checkbox') return `${ONLY_TEXT}, not the state of a check box.`;
      return field?.showsPrompt ? `${ONLY_TEXT}, not the first filling of a click-here field.` : undefined;
    }
    case 'add_comment':
    case 'resolve_revisions':
      return undefined;
    case 'format_text':
    case 'format_block':
    case 'resize_image':
      return `${ONLY_TEXT}, not formatting.`;
    default:
      return `${ONLY_TEXT}, not whole paragraphs, tables, rows or columns.`;
  }
}

function whySpliceUntracked(paragraph: Paragraph, { removes, at }: Splice): string | undefined {
  const touchesPrompt = enclosuresOf(paragraph).some(
    ({ field, start, end }) =>
      field?.showsPrompt && ((start < at && at <= end) || removes.some(({ from, to }) => from < end && start < to)),
  );
  if (touchesPrompt) return `${ONLY_TEXT}, not the first filling of a click-here field.`;
  const isTextOnly = inlinesIn(paragraph, removes).every(({ type }) => type === 'text');
  return isTextOnly ? undefined : `${ONLY_TEXT}, not the removal of an object or a field.`;
}

function whyNot(file: ReadFile, operation: Operation, place: Place | undefined): Refusal | undefined {
  const node = place?.node;
  if (operation.type === 'resolve_revisions') {
    const ranges = operation.marks.map((id) => file.reading.trackedRanges.get(id));
    const joins = ranges.some((range) => range?.joinsParagraphs && range.isInsertion !== operation.accept);
    return joins ? cannot('This would join paragraphs by a tracked change.', 'Decide it in Hancom Office.') : undefined;
  }
  if (operation.type === 'insert_paragraph' && operation.kind !== 'paragraph' && operation.level > DEEPEST_LEVEL) {
    return cannot(`HWPX headings and lists have ${DEEPEST_LEVEL} levels.`, 'Give a lower level.');
  }
  if (operation.type === 'add_comment' && node?.type === 'paragraph' && crossesField(node, operation)) {
    return cannot('A memo cannot begin inside a field or another memo and end outside it.', 'Comment on fewer words.');
  }
  if (operation.type === 'format_text' && node?.type === 'paragraph') return whyNoHighlight(node, operation);
  if (node?.type === 'cell' && node.covered) {
    return cannot(`${node.id} is covered by a merged cell.`, 'Give the id of the merged cell, in its first row.');
  }
  if (operation.type === 'format_block' && node?.type === 'table') {
    const { alignment, width_pt } = operation.format;
    if (alignment !== undefined && width_pt !== undefined && isCharacter(file, node)) {
      return cannot('This table is aligned by its paragraph.', 'Change its alignment and its width in two edits.');
    }
  }
  const lost = node && describeLoss(removedBlocks(node, operation));
  return lost ? cannot(`What would be deleted holds ${lost}.`, 'Remove that in Hancom Office first.') : undefined;
}

function cannot(message: string, hint: string): Refusal {
  return new Refusal('not_editable', message, { hint });
}

function whyNoHighlight(paragraph: Paragraph, operation: FormatText): Refusal | undefined {
  const { highlight } = operation.format;
  if (highlight === undefined) return undefined;
  if (highlight && !highlightColor(highlight))
    return cannot(`HWPX has no highlight "${highlight}".`, 'Give it as #RRGGBB.');
  const isPenned = inlinesIn(paragraph, [operation]).some(
    ({ style }) => style?.look.highlight !== style?.format.highlight,
  );
  return isPenned
    ? cannot("This text is marked with Hancom's highlighter pen.", 'Change it in Hancom Office.')
    : undefined;
}

function crossesField(paragraph: Paragraph, range: Range): boolean {
  let depth = 0;
  for (const inline of inlinesIn(paragraph, [range])) {
    if (inline.type !== 'marker' || inline.edge === 'point') continue;
    depth += inline.edge === 'start' ? 1 : -1;
    if (depth < 0) return true;
  }
  return depth > 0;
}

/** The blocks that go with all that they hold. What a deleted paragraph holds directly outlives it. */
function removedBlocks(node: Place['node'], operation: Operation): Block[] {
  const held = (inlines: readonly Inline[]): Block[] =>
    inlines
      .flatMap((inline) => (inline.type === 'object' ? (inline.stories ?? []) : []))
      .flatMap(({ blocks }) => blocks);
  if (node.type === 'paragraph' && operation.type === 'delete_block') return held(node.inlines);
  if (node.type === 'paragraph' && operation.type === 'splice') return held(inlinesIn(node, operation.removes));
  if (node.type !== 'table') return [];
  let cells: Cell[] = [];
  if (operation.type === 'delete_row') cells = node.rows[operation.index]?.cells ?? [];
  if (operation.type === 'delete_column') {
    cells = node.rows
      .flatMap((row) => row.cells)
      .filter((cell) => overlap(cell, operation.column, operation.span) === cell.span);
  }
  return cells.flatMap(({ blocks }) => blocks);
}

/** A header is stored where it is anchored, and would go with that place unseen. */
function describeLoss(blocks: readonly Block[]): string | undefined {
  const paragraphs = allParagraphs(blocks);
  const markers = markersIn(paragraphs);
  const memoEdges = markers.filter(({ kind }) => kind === 'comment');
  if (new Set(memoEdges.map(({ content }) => content)).size * 2 !== memoEdges.length) return 'one end of a memo';
  if (markers.some(({ content }) => /^(header|footer) /.test(content))) return "the page's header or footer";
  const open = paragraphs.flatMap(enclosuresOf).filter((enclosure) => !isClosed(enclosure));
  return open.filter(({ start }) => start < 0).length * 2 === open.length ? undefined : 'one end of a field';
}

function markersIn(paragraphs: readonly Paragraph[]): MarkerInline[] {
  return paragraphs.flatMap(({ inlines }) => inlines.filter((inline) => inline.type === 'marker'));
}

function allParagraphs(blocks: readonly Block[]): Paragraph[] {
  return blocks.flatMap((block) => {
    if (block.type === 'table')
      return allParagraphs(block.rows.flatMap((row) => row.cells).flatMap((cell) => cell.blocks));
    return [block, ...allParagraphs(removedBlocks(block, { type: 'delete_block', block: block.id }))];
  });
}

function warningsFor(file: ReadFile, operation: Operation, { node, cell }: Place): string[] {
  const warnings: string[] = [];
  if (markersIn(allParagraphs(removedBlocks(node, operation))).some(({ kind }) => kind === 'comment')) {
    warnings.push('The memos on what is deleted go with it.');
  }
  if (cell && operation.type !== 'add_comment' && file.reading.protectedCells.has(cell.cell)) {
    warnings.push("The form's author protected this cell against typing.");
  }
  if (node.type === 'paragraph' && (operation.type === 'splice' || operation.type === 'delete_block')) {
    const layout = layoutOf(node);
    const { text, length } = layout;
    const ranges = operation.type === 'splice' ? operation.removes : [{ from: 0, to: length }];
    const removed = ranges.map(({ from, to }) => text.slice(layout.offsetOf(from), layout.offsetOf(to)).trim());
    const title = file.reading.files.title.trim();
    const isTitle = title.length > 1 && (text.includes(title) || title.includes(text.trim()));
    if (isTitle && removed.some((words) => words.length > 1 && (title.includes(words) || words.includes(title)))) {
      warnings.push("The old words stay in the title in the file's properties.");
    }
  }
  return warnings;
}

function inOwnTerms(file: ReadFile, operation: Operation, place: Place): Operation | undefined {
  const { node, host } = place;
  if (operation.type === 'format_text' && node.type === 'paragraph') {
    const style = file.document.paragraphStyles?.find(({ id }) => id === node.style.format.style);
    const size_pt = style?.copies?.text.format.size_pt ?? 10;
    return { ...operation, format: withDefaults(operation.format, { color: BLACK, size_pt }) };
  }
  if (operation.type !== 'format_block') return undefined;
  const own: FormatBlock = { ...operation, format: withDefaults(operation.format, CLEARED[node.type] ?? {}) };
  const alignsHost = node.type === 'table' && host && own.format.alignment && isCharacter(file, node);
  return alignsHost ? { ...own, block: host.id } : own;
}

function withDefaults<Format extends object>(change: FormatChange<Format>, defaults: Format): FormatChange<Format> {
  const entries = Object.entries(change).map(([key, value]) => [key, value ?? defaults[key as keyof Format] ?? value]);
  return Object.fromEntries(entries) as FormatChange<Format>;
}

function isCharacter({ reading }: ReadFile, { source }: Table): boolean {
  return reading.characterTables.has(`${source?.part} ${source?.start}`);
}

function inlinesIn(paragraph: Paragraph, ranges: readonly Range[]): Inline[] {
  const overlaps = (position: number, inline: Inline): boolean =>
    ranges.some(({ from, to }) => position < to && from < position + Math.max(1, inlineText(inline).length));
  return layoutOf(paragraph).slots.flatMap(({ inline, position }) => (overlaps(position, inline) ? [inline] : []));
}
