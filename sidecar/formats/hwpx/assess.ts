import type { Inline, Table } from '../../model/document';
import { blockOf, paragraphOf, placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import {
  type AddComment,
  type Assessment,
  type CopyBlock,
  type DeleteBlock,
  effectsOf,
  type FormatBlock,
  type FormatText,
  type InsertNote,
  type InsertParagraph,
  type InsertTable,
  type MoveBlock,
  type Operation,
  type ResolveRevisions,
  type SetField,
  type Splice,
  type SplitParagraph,
} from '../../model/operations';
import { sitesOf } from '../../model/operations/resolve-revisions';
import { present, type Refusal } from '../../model/refusal';
import { hangingIndentFor, warnOfRunningOver } from './hanging-indent';
import { allInlinesIn, blocksHeldBy, inlinesIn } from './inlines';
import { CLEARED_BOX, ownParagraphFormat, ownPieces, ownTextFormat, styleOf, withDefaults } from './own-terms';
import type { ReadFile } from './read';
import { cannot, whyNoGrid, whyNoNumber, whyNotFormat, whyNotLose, whyNotWrite } from './refusals';
import { roomBeside } from './room';
import {
  UNTRACKED,
  whyFieldUntracked,
  whyLastUntracked,
  whyMoveUntracked,
  whyParagraphUntracked,
  whyPiecesUntracked,
  whySpliceUntracked,
} from './untracked';
import { warnOfCell, warnOfMemos, warnOfReferences, warnOfTitle } from './warnings';
import { DEEPEST_LEVEL } from './write/entries';

type Verdict = Assessment | Refusal;
type OnBlock = Operation & { block: string };

/** In points. */
const NARROWEST_TABLE = 48;

export function assessSplice(file: ReadFile, splice: Splice): Verdict {
  const paragraph = paragraphOf(file.document, splice.block);
  const instead = { ...splice, pieces: ownPieces(splice.pieces, styleOf(file.document, splice.block)) };
  const lost = blocksHeldBy(inlinesIn(paragraph, splice.removes));
  const warnings = [
    ...warnOfMemos(lost),
    ...warnOfCell(file, splice),
    ...warnOfTitle(file, paragraph, splice.removes),
    ...warnOfReferences(splice.pieces),
    ...warnOfRunningOver(file, splice),
  ];
  return (
    whyNotLose(lost) ??
    whyNotWrite(splice.pieces) ?? { untracked: whySpliceUntracked(paragraph, splice), warnings, instead }
  );
}

export function assessSplit(file: ReadFile, split: SplitParagraph): Verdict {
  const { opening } = split;
  const pieces = ownPieces(opening?.pieces ?? [], styleOf(file.document, split.block));
  const instead = opening && { ...split, opening: { ...opening, pieces } };
  const warnings = [...warnOfCell(file, split), ...warnOfReferences(pieces)];
  return whyNotWrite(pieces) ?? { untracked: whyPiecesUntracked(pieces), warnings, instead };
}

export function assessField(file: ReadFile, operation: SetField): Verdict {
  const untracked = whyFieldUntracked(paragraphOf(file.document, operation.block), operation);
  return { untracked, warnings: warnOfCell(file, operation) };
}

export function assessTextFormat(file: ReadFile, operation: FormatText): Verdict {
  const { block, format } = operation;
  const inlines = inlinesIn(paragraphOf(file.document, block), [operation]);
  const isPenned = ({ style }: Inline): boolean => style?.look.highlight !== style?.format.highlight;
  if (format.highlight !== undefined && inlines.some(isPenned)) {
    return cannot("This text is marked with Hancom's highlighter pen.", 'Change it in Hancom Office.');
  }
  if (format.font !== undefined && inlines.some(({ style }) => style?.look.symbolFont)) {
    return cannot(
      'Some of this text is in a font of symbols, and would read differently in another.',
      'Leave the symbols out.',
    );
  }
  const instead = { ...operation, format: ownTextFormat(format, styleOf(file.document, block)) };
  return whyNotFormat(format) ?? { untracked: UNTRACKED.formatting, warnings: warnOfCell(file, operation), instead };
}

export function assessBlockFormat(file: ReadFile, operation: FormatBlock): Verdict {
  const { node, host } = present(placesOf(file.document).get(operation.block), operation.block);
  const restated = (instead: FormatBlock): Verdict => ({
    untracked: UNTRACKED.formatting,
    warnings: warnOfCell(file, operation),
    instead,
  });
  if (node.type === 'cell') {
    if (node.covered)
      return cannot(`${node.id} is covered by a merged cell.`, 'Give the id of the merged cell, in its first row.');
    return restated({ ...operation, format: withDefaults(operation.format, CLEARED_BOX.cell) });
  }
  if (node.type === 'table') {
    const format = withDefaults(operation.format, CLEARED_BOX.table);
    if (!host || !format.alignment || !isCharacter(file, node)) return restated({ ...operation, format });
    if (format.width_pt === undefined) return restated({ ...operation, block: host.id, format });
    return cannot('This table is aligned by its paragraph.', 'Change its alignment and its width in two edits.');
  }
  const format = ownParagraphFormat(operation.format, styleOf(file.document, node.id, operation.format.style));
  return whyNoNumber(file, node.id, format) ?? restated({ ...operation, format });
}

export function assessNewParagraph(file: ReadFile, operation: InsertParagraph): Verdict {
  const { kind, level, like } = operation;
  if (kind !== 'paragraph' && level > DEEPEST_LEVEL) {
    return cannot(`HWPX headings and lists have ${DEEPEST_LEVEL} levels.`, 'Give a lower level.');
  }
  const style = styleOf(file.document, like?.block, operation.format?.style);
  const hanging = hangingIndentFor(file, operation);
  const given = hanging === undefined ? operation.format : { ...operation.format, first_line_indent_pt: hanging };
  const format = given && ownParagraphFormat(given, style);
  const own = { ...operation, pieces: ownPieces(operation.pieces, style), format };
  const instead = kind === 'heading' && !like && format?.numbered === false ? asUnnumberedHeading(file, own) : own;
  const warnings = [...warnOfCell(file, operation), ...warnOfReferences(own.pieces)];
  return whyNotWrite(own.pieces) ?? { untracked: whyPiecesUntracked(own.pieces), warnings, instead };
}

/** The outline gives a heading both its level and its number, so one without a number only looks like a heading. */
function asUnnumberedHeading({ reading }: ReadFile, operation: InsertParagraph): InsertParagraph {
  const { level, format, pieces } = operation;
  const style = format?.style ?? reading.header.styleNamed(`개요 ${level}`, `Outline ${level}`)?.attribute('id');
  if (style !== undefined) return { ...operation, kind: 'paragraph', format: { ...format, style } };
  return {
    ...operation,
    kind: 'paragraph',
    pieces: pieces.map((piece) => ({ ...piece, format: { bold: true, ...piece.format } })),
  };
}

export function assessNote(file: ReadFile, note: InsertNote): Verdict {
  if (placesOf(file.document).get(note.block)?.story.kind !== 'body') {
    return cannot('A footnote cannot stand in a header, a footer or another note.', 'Put it in the body.');
  }
  const instead = { ...note, pieces: ownPieces(note.pieces, styleOf(file.document, undefined)) };
  const warnings = [...warnOfCell(file, note), ...warnOfReferences(note.pieces)];
  return whyNotWrite(note.pieces) ?? { untracked: UNTRACKED.note, warnings, instead };
}

/** What a deleted paragraph holds directly outlives it, so only what its objects hold can be lost. */
export function assessDeletion(file: ReadFile, deletion: DeleteBlock): Verdict {
  const paragraph = paragraphOf(file.document, deletion.block);
  const lost = blocksHeldBy(paragraph.inlines);
  const whole = { from: 0, to: layoutOf(paragraph).length };
  const warnings = [...warnOfMemos(lost), ...warnOfCell(file, deletion), ...warnOfTitle(file, paragraph, [whole])];
  const untracked = whyParagraphUntracked(paragraph) ?? whyLastUntracked(file.document, paragraph);
  return whyNotLose(lost) ?? { untracked, warnings };
}

export function assessCopy(file: ReadFile, copy: CopyBlock): Verdict {
  const source = paragraphOf(file.document, copy.source);
  const hasOwnPart = (inline: Inline): boolean =>
    inline.type === 'object' && ['chart', 'embedded object'].includes(inline.kind);
  if (allInlinesIn([source]).some(hasOwnPart)) {
    return cannot(
      'A chart or an embedded object cannot be copied.',
      'Copy the blocks around it, or copy it in Hancom Office.',
    );
  }
  const tables = blocksHeldBy(allInlinesIn([source])).filter((block) => block.type === 'table');
  return whyNoGrid(tables) ?? { untracked: whyParagraphUntracked(source), warnings: warnOfCell(file, copy) };
}

/** The marks of the highlighter pen are anchors, but go with their words. */
export function assessMove(file: ReadFile, move: MoveBlock): Verdict {
  const { slots } = layoutOf(paragraphOf(file.document, move.source));
  const positionsOf = (name: string): number[] =>
    slots.flatMap(({ inline, position }) =>
      inline.type === 'marker' && inline.content.startsWith(`${name} `) ? [position] : [],
    );
  const [begins, ends] = [positionsOf('markpenBegin'), positionsOf('markpenEnd')];
  const going = begins.length === ends.length ? [...begins, ...ends] : [];
  const instead = { ...move, stays: move.stays.filter((position) => !going.includes(position)) };
  return { untracked: whyMoveUntracked(file.document, move), warnings: warnOfCell(file, move), instead };
}

export function assessNewTable(file: ReadFile, table: InsertTable): Verdict {
  const place = present(placesOf(file.document).get(table.block), table.block);
  if (!place.cell || roomBeside(file, place) >= NARROWEST_TABLE) return assessTableChange(file, table);
  return cannot('This cell is too narrow to hold a table.', 'Widen the cell first, or put the table outside it.');
}

export function assessTableChange(file: ReadFile, operation: OnBlock): Verdict {
  const block = blockOf(file.document, operation.block);
  const lost = effectsOf(file.document, operation).removes ?? [];
  return (
    whyNoGrid(block.type === 'table' ? [block] : []) ??
    whyNotLose(lost) ?? { untracked: UNTRACKED.table, warnings: [...warnOfMemos(lost), ...warnOfCell(file, operation)] }
  );
}

/** For an operation that a file always takes. Without a reason, it is tracked. */
export function takenAsItIs(untracked?: string): (file: ReadFile, operation: OnBlock) => Assessment {
  return (file, operation) => ({ untracked, warnings: warnOfCell(file, operation) });
}

export function assessMemo({ document }: ReadFile, comment: AddComment): Verdict {
  let depth = 0;
  for (const inline of inlinesIn(paragraphOf(document, comment.block), [comment])) {
    if (inline.type === 'marker' && inline.edge !== 'point' && depth >= 0) depth += inline.edge === 'start' ? 1 : -1;
  }
  if (depth === 0) return {};
  return cannot('A memo cannot begin inside a field or another memo and end outside it.', 'Comment on fewer words.');
}

/** The paragraphs within one pair of marks have none of their own to go by. */
export function assessDecision({ document, reading }: ReadFile, operation: ResolveRevisions): Verdict {
  const ranges = operation.marks.map((id) => reading.trackedRanges.get(id));
  const joins = ranges.some((range) => range?.joinsParagraphs && range.isInsertion !== operation.accept);
  const isLong = joins && sitesOf(document, operation).some(({ block }) => paragraphOf(document, block).locked);
  return isLong
    ? cannot('This would take out a tracked change that runs over several paragraphs.', 'Decide it in Hancom Office.')
    : {};
}

function isCharacter({ reading }: ReadFile, { source }: Table): boolean {
  return reading.characterTables.has(`${source?.part} ${source?.start}`);
}
