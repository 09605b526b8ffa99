import type { JSONContent } from '@tiptap/core';
import type { Block, Cell, Paragraph, ParagraphLook, Row, Table, TextLook } from '../../sidecar/model/document';
import { coveredBelow } from '../../sidecar/model/document/grid';
import { textOf } from '../../sidecar/model/document/text';
import type { Annotation } from './annotations';
import { describeRevision, revisionClass } from './authors';
import { isDark, legible } from './contrast';
import { cellCss, color, css, labelCss, paragraphCss, points, tableCss } from './css';
import { classesOf, type Drawing, isAccepted } from './drawing';
import { inlineNodes } from './inline-nodes';
import { insertedId } from './insertions';
import { type Line, linesOf, strikes, textOfLine } from './lines';

export function blockNodes(blocks: readonly Block[], drawing: Drawing): JSONContent[] {
  return blocks.flatMap((block) =>
    block.type === 'table' ? [tableNode(block, drawing)] : paragraphNodes(block, drawing),
  );
}

type Classes = (string | false | undefined)[];

/** Several proposals may share a block. Their classes add up, and the words within it say which is which. */
function blockAttributes(id: string, own: Classes, drawing: Drawing): Record<string, unknown> {
  const marked = drawing.annotations.get(id)?.filter(({ type }) => type === 'node' || type === 'insertion') ?? [];
  const classes = [...own, ...marked.map((annotation) => classesOf('block', annotation, drawing))];
  return {
    id,
    kind: classes.filter(Boolean).join(' ') || null,
    owner: marked.findLast(({ role }) => role !== 'site')?.owner,
    site: marked.findLast(({ role }) => role === 'site')?.owner,
  };
}

const HANGUL = /[가-힣]/;
/** The most of a cell that indents may take. */
const INDENT_SHARE = 0.6;

/** Forms are full of indents that matter only to a second line, which never comes. In CSS they narrow the first too. */
function fitIndents({ style: { look }, inlines }: Paragraph, room = Infinity): ParagraphLook {
  const { left_indent_pt: left = 0, right_indent_pt: right = 0, first_line_indent_pt: first = 0 } = look;
  const holdsOnlyObjects = first < 0 && !look.numbering && inlines.every((inline) => inline.type !== 'text');
  if (!holdsOnlyObjects && Math.max(left, left + first) + right <= room * INDENT_SHARE) return look;
  const start = left + first > room * INDENT_SHARE ? 0 : left + first;
  return { ...look, left_indent_pt: start, right_indent_pt: 0, first_line_indent_pt: 0 };
}

/** One node, and one more for each split that is proposed. */
function paragraphNodes(paragraph: Paragraph, outer: Drawing): JSONContent[] {
  const look = fitIndents(paragraph, outer.room);
  const drawing = look.shading ? { ...outer, ground: color(look.shading) ?? outer.ground } : outer;
  const annotations = drawing.annotations.get(paragraph.id) ?? [];
  const firstText = paragraph.inlines.find((inline) => inline.type === 'text')?.style.look;
  const text = firstText ?? look.text ?? paragraph.emptyStyle.look;
  const lines = linesOf(paragraph, annotations);
  const contents = inlineNodes(paragraph, lines, drawing, blockNodes);

  return lines.map((line, index) => {
    const split = lines[index - 1]?.split;
    const id = split ? insertedId(split.owner) : paragraph.id;
    const classes = [
      look.role,
      !split && look.pageBreakBefore && 'starts-page',
      text.size_pt === undefined && 'unsized',
      isDark(drawing.ground) && 'on-dark',
      ...(line.split ? ['end-added'] : endClasses(paragraph, annotations)),
    ];
    const attrs = {
      ...blockAttributes(id, classes, drawing),
      ...labelAttributes(id, paragraph.id, line, look, (look.numbering && look.text) || text, drawing),
      tag: look.headingLevel && firstText ? `h${Math.min(look.headingLevel, 6)}` : 'p',
      style: paragraphCss(look, text),
      lang: HANGUL.test(textOf(paragraph)) ? 'ko' : null,
      tabs: look.tabs,
      revision: line.split ? undefined : (paragraph.deleted ?? paragraph.inserted)?.id,
      origin: drawing.originOf?.(paragraph.id),
      joinsNext: !line.split && annotations.some(removesMark),
    };
    return { type: 'paragraph', attrs, content: contents[index] };
  });
}

function removesMark(annotation: Annotation): boolean {
  return strikes(annotation) && (annotation.type === 'node' || annotation.type === 'sign');
}

function endClasses({ inserted, deleted, sectionBreak }: Paragraph, annotations: Annotation[]): Classes {
  const mark = deleted ?? inserted;
  const decision = isAccepted(mark, annotations);
  const goes = Boolean(deleted) === (decision ?? true);
  const tracking = goes ? 'end-deleted' : decision === undefined && 'end-inserted';
  return [sectionBreak !== undefined && 'ends-section', mark && tracking && `${tracking} ${revisionClass(mark)}`];
}

/** A saved clause keeps its number, which the cards go by, and shows a new one beside it. */
function labelAttributes(
  id: string,
  block: string,
  line: Line,
  look: ParagraphLook,
  text: TextLook,
  drawing: Drawing,
): object {
  const [saved, next] = [drawing.labels.get(id), look.numbering && drawing.takeNewLabel?.(id)];
  // A clause that is deleted has no number, but keeps the room for one.
  const label = saved ?? next ?? (look.numbering ? '\u00a0' : undefined);
  if (!label) return {};
  const matches = (drawing.annotations.get(block) ?? []).filter(
    (annotation) => annotation.type === 'found' && annotation.from < 0 && annotation.text === textOfLine(line),
  );
  const match = matches.find(({ owner }) => drawing.selected.includes(owner)) ?? matches[0];
  return {
    label,
    labelStyle: labelCss(look, legible({ ...text, highlight: undefined, shading: undefined }, drawing.ground).look),
    labelKind: match && classesOf('words', match, drawing),
    labelOwner: match?.owner,
    newLabel: next !== label ? next : undefined,
  };
}

function tableNode(table: Table, outer: Drawing): JSONContent {
  const width = table.columnWidths.reduce((sum, column) => sum + column, 0);
  const shares = width > 0 ? table.columnWidths.map((column) => (100 * column) / width) : [];
  const rows = table.rows.map((row, index) => rowNode(table, row, index, outer));
  const attrs = { ...blockAttributes(table.id, ['table'], outer), shares, style: tableCss(table.style.look, width) };
  return { type: 'table', attrs, content: rows };
}

function rowNode(table: Table, row: Row, index: number, drawing: Drawing): JSONContent {
  const cells: JSONContent[] = [];
  let column = 0;
  for (const cell of joinSideways(row.cells)) {
    if (cell.column > column)
      cells.push({ type: 'cell', attrs: { tag: 'td', kind: 'gap', colspan: cell.column - column } });
    column = cell.column + cell.span;
    if (!cell.covered || index === 0) cells.push(cellNode(table, index, cell, drawing));
  }
  const mark = row.deleted ?? row.inserted;
  const decision = isAccepted(
    mark,
    row.cells.flatMap(({ id }) => drawing.annotations.get(id) ?? []),
  );
  const goes = Boolean(row.deleted) === (decision ?? true);
  const attrs = {
    style: css({ height: points(row.style.look.height_pt) }),
    kind: mark && `${goes ? 'row-deleted' : 'row-inserted'} ${revisionClass(mark)}`,
    title: mark && describeRevision(row.deleted ? 'deletion' : 'insertion', mark),
    revision: mark?.id,
  };
  return { type: 'row', attrs, content: cells };
}

/** Cells that the file keeps apart, but shows as one. */
function joinSideways(cells: Cell[]): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const left = cell.coveredFromLeft ? joined.pop() : undefined;
    const blocks = left && [...left.blocks, ...cell.blocks.filter(hasText)];
    joined.push(left && blocks ? { ...left, span: left.span + cell.span, blocks } : cell);
  }
  return joined;
}

function cellNode(table: Table, row: number, cell: Cell, drawing: Drawing): JSONContent {
  const below = coveredBelow(table, row, cell);
  const { look } = cell.style;
  const bottom = below.at(-1)?.cell.style.look.edges?.bottom ?? look.edges?.bottom;
  const attrs = {
    ...blockAttributes(cell.id, [], drawing),
    tag: table.rows[row]?.isHeader && cell.blocks.some(hasText) ? 'th' : 'td',
    style: cellCss({ ...look, edges: { ...look.edges, bottom } }),
    colspan: cell.span > 1 ? cell.span : null,
    rowspan: below.length > 0 ? below.length + 1 : null,
  };
  const room = table.columnWidths.slice(cell.column, cell.column + cell.span).reduce((sum, width) => sum + width, 0);
  const inner = { ...drawing, room: room || undefined, ground: color(look.shading) ?? drawing.ground };
  return { type: 'cell', attrs, content: blockNodes(cell.blocks, inner) };
}

function hasText(block: Block): boolean {
  return block.type === 'paragraph' && block.inlines.some((inline) => inline.type === 'text');
}
