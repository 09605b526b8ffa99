import type { JSONContent } from '@tiptap/core';
import type {
  Block,
  Cell,
  Inline,
  ObjectInline,
  Paragraph,
  ParagraphLook,
  Story,
  Table,
} from '../../sidecar/model/document';
import { coveredBelow } from '../../sidecar/model/document/grid';
import { inlineLength, textOf } from '../../sidecar/model/document/text';
import { say } from '../language';
import { describeRevision, revisionClass } from './authors';
import { cellCss, css, labelCss, paragraphCss, points, tableCss, textCss } from './css';
import { objectName } from './names';

type MarkJson = NonNullable<JSONContent['marks']>[number];

export interface Drawing {
  labels: ReadonlyMap<string, string>;
  /** The comments whose range is open where a paragraph starts. */
  openComments: ReadonlyMap<string, string[]>;
  /** The width of the cell that is being drawn, in points. */
  room?: number;
}

export function blockNodes(blocks: readonly Block[], drawing: Drawing): JSONContent[] {
  return blocks.map((block) => (block.type === 'table' ? tableNode(block, drawing) : paragraphNode(block, drawing)));
}

/** Stories that are drawn where their object stands. The others have sections of their own. */
export function isDrawnInPlace(story: Story): boolean {
  return story.kind === 'textbox' || story.kind === 'table';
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

function paragraphNode(paragraph: Paragraph, drawing: Drawing): JSONContent {
  const look = fitIndents(paragraph, drawing.room);
  const firstText = paragraph.inlines.find((inline) => inline.type === 'text')?.style.look;
  const text = firstText ?? look.text ?? paragraph.emptyStyle.look;
  // A clause that is proposed, or deleted, has no number, but keeps the room for one.
  const label = drawing.labels.get(paragraph.id) ?? (look.numbering ? '\u00a0' : undefined);
  const endMark = paragraph.deleted ?? paragraph.inserted;
  const kinds = [
    look.role,
    look.pageBreakBefore && 'starts-page',
    paragraph.sectionBreak !== undefined && 'ends-section',
    text.size_pt === undefined && 'unsized',
    endMark && `${paragraph.deleted ? 'end-deleted' : 'end-inserted'} ${revisionClass(endMark)}`,
  ];
  const attrs = {
    id: paragraph.id,
    tag: look.headingLevel && firstText ? `h${Math.min(look.headingLevel, 6)}` : 'p',
    kind: kinds.filter(Boolean).join(' ') || null,
    style: paragraphCss(look, text),
    lang: HANGUL.test(textOf(paragraph)) ? 'ko' : null,
    label,
    labelStyle: label && labelCss(look, (look.numbering && look.text) || text),
  };
  return { type: 'paragraph', attrs, content: inlineNodes(paragraph, drawing) };
}

function inlineNodes(paragraph: Paragraph, drawing: Drawing): JSONContent[] {
  const nodes: JSONContent[] = [];
  const comments = new Set(drawing.openComments.get(paragraph.id));
  const links: (string | undefined)[] = [];
  for (const inline of paragraph.inlines) {
    if (inline.type === 'marker') {
      const { kind, edge, content, field } = inline;
      if (kind === 'comment' && edge === 'start') comments.add(content);
      if (kind === 'comment' && edge === 'end') comments.delete(content);
      if (kind !== 'link' && kind !== 'field') continue;
      if (edge === 'start') links.push(kind === 'link' ? content : field?.link);
      if (edge === 'end') links.pop();
      continue;
    }
    if (inlineLength(inline) === 0) continue;
    const node: JSONContent =
      inline.type === 'text' ? { type: 'text', text: inline.text } : objectNode(inline, drawing);
    node.marks =
      node.type === 'frame' ? revisionMarks(inline) : marksOf(inline, links.findLast(Boolean), [...comments].at(-1));
    nodes.push(node);
  }
  return nodes;
}

function marksOf(inline: Exclude<Inline, { type: 'marker' }>, target?: string, comment?: string): MarkJson[] {
  const { look, change } = inline.style;
  const attrs = { style: textCss(look), kind: null as string | null, title: null as string | null };
  if (change)
    Object.assign(attrs, {
      kind: `reformatted ${revisionClass(change.mark)}`,
      title: describeRevision('format', change.mark),
    });
  if (look.hidden) Object.assign(attrs, { kind: 'hidden-text', title: say('Hidden text', '숨은 글자') });
  return [
    ...(comment === undefined ? [] : [{ type: 'comment', attrs: { id: comment } }]),
    ...(!target || target.startsWith('#') ? [] : [{ type: 'link', attrs: { target } }]),
    ...(attrs.style || attrs.kind ? [{ type: 'look', attrs }] : []),
    ...revisionMarks(inline),
  ];
}

function revisionMarks({ inserted, deleted }: Inline): MarkJson[] {
  const mark = deleted ?? inserted;
  if (!mark) return [];
  const title = describeRevision(deleted ? 'deletion' : 'insertion', mark);
  return [
    { type: 'revision', attrs: { tag: deleted ? 'del' : 'ins', kind: `revision ${revisionClass(mark)}`, title } },
  ];
}

function objectNode({ kind, caption, image, field, style, stories = [] }: ObjectInline, drawing: Drawing): JSONContent {
  const inner = stories.filter(isDrawnInPlace);
  if (inner.length > 0) {
    const isTable = inner.every((story) => story.kind === 'table');
    const attrs = isTable ? { kind: 'frame' } : { kind: 'frame boxed', caption: objectName(kind) };
    const blocks = inner.flatMap((story) => story.blocks);
    return { type: 'frame', attrs, content: blockNodes(blocks, drawing) };
  }
  if (image) {
    // A watermark takes no room on its page, so it is drawn small.
    const { width_pt: width, height_pt: height } = image.format;
    const shown =
      image.behindText && width ? Math.min(width, WATERMARK_PT * Math.min(1, width / (height ?? width))) : width;
    const size = css({
      width: points(shown),
      'aspect-ratio': Boolean(width && height) && `${Number(width)}/${Number(height)}`,
    });
    return { type: 'image', attrs: { id: image.id, media: image.media, alt: caption, style: size } };
  }
  const draw = (className: string, text: string): JSONContent => ({
    type: 'object',
    attrs: { kind: className, text, title: objectName(kind) },
  });
  if (field?.kind === 'checkbox') return draw('checkbox', field.checked ? '☒' : '☐');
  if (kind === 'footnote' || kind === 'endnote')
    return draw(style.look.superscript ? 'symbol' : 'note-mark', caption ?? '*');
  if (kind.endsWith(' break')) return draw('break', objectName(kind));
  if (kind === 'horizontal rule') return draw('rule', '');
  // The note's label shows it.
  if (kind === 'note number') return draw('elsewhere', '');
  if (caption && READS_AS_TEXT.test(kind)) return draw(kind === 'equation' ? 'equation' : 'symbol', caption);
  return draw('placeholder', caption ? `${objectName(kind)}: ${caption}` : objectName(kind));
}

const WATERMARK_PT = 72;
const READS_AS_TEXT = /symbol|equation|number|mark|character|ruby/;

function tableNode(table: Table, drawing: Drawing): JSONContent {
  const width = table.columnWidths.reduce((sum, column) => sum + column, 0);
  const shares = width > 0 ? table.columnWidths.map((column) => (100 * column) / width) : [];
  const rows = table.rows.map((row, index): JSONContent => {
    const cells: JSONContent[] = [];
    let column = 0;
    for (const cell of row.cells) {
      if (cell.column > column)
        cells.push({ type: 'cell', attrs: { tag: 'td', kind: 'gap', colspan: cell.column - column } });
      column = cell.column + cell.span;
      if (!cell.covered || index === 0) cells.push(cellNode(table, index, cell, drawing));
    }
    const mark = row.deleted ?? row.inserted;
    const attrs = {
      style: css({ height: points(row.style.look.height_pt) }),
      kind: mark && `${row.deleted ? 'row-deleted' : 'row-inserted'} ${revisionClass(mark)}`,
      title: mark && describeRevision(row.deleted ? 'deletion' : 'insertion', mark),
    };
    return { type: 'row', attrs, content: cells };
  });
  return { type: 'table', attrs: { id: table.id, shares, style: tableCss(table.style.look, width) }, content: rows };
}

function cellNode(table: Table, row: number, cell: Cell, drawing: Drawing): JSONContent {
  const below = coveredBelow(table, row, cell);
  const { look } = cell.style;
  const bottom = below.at(-1)?.cell.style.look.edges?.bottom ?? look.edges?.bottom;
  const attrs = {
    id: cell.id,
    tag: table.rows[row]?.isHeader && cell.blocks.some(hasText) ? 'th' : 'td',
    style: cellCss({ ...look, edges: { ...look.edges, bottom } }),
    colspan: cell.span > 1 ? cell.span : null,
    rowspan: below.length > 0 ? below.length + 1 : null,
  };
  const room = table.columnWidths.slice(cell.column, cell.column + cell.span).reduce((sum, width) => sum + width, 0);
  return { type: 'cell', attrs, content: blockNodes(cell.blocks, { ...drawing, room: room || undefined }) };
}

function hasText(block: Block): boolean {
  return block.type === 'paragraph' && block.inlines.some((inline) => inline.type === 'text');
}
