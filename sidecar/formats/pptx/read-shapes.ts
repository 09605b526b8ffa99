import {
  type Block,
  type BoxStyle,
  type Cell,
  type Paragraph,
  PLAIN_TEXT,
  type Placeholder,
  type Row,
  type Table,
} from '../../model/document';
import { paragraphsIn, textOf } from '../../model/document/text';
import type { XmlNode } from '../xml/node';
import { fingerprint, signature } from '../xml/signature';
import { sourceOf } from '../xml/source';
import { type Ancestors, inheritanceOf } from './inheritance';
import { EMU_PER_POINT, isTrue } from './properties';
import { type PartContext, readTextBody } from './read-text';

export interface SlideContext extends PartContext {
  ancestors: Ancestors;
  isNotes: boolean;
  count(feature: string): void;
  /** Gathers what the slide shows that is no block. */
  placeholders?: Placeholder[];
  rootOf(part: string): XmlNode;
}

const RULE = { width: 0.5, color: '#A6A6A6', style: 'solid' } as const;
const EDGES = { top: RULE, right: RULE, bottom: RULE, left: RULE };
const PADDING = { top: 3.6, right: 7.2, bottom: 3.6, left: 7.2 };
const WIDEST_PICTURE = 320;

/** The title, and then the other shapes in the order in which a screen reader takes them. */
export function readShapeTree(tree: XmlNode | undefined, context: SlideContext): Block[] {
  const shapes = tree ? shapesIn(tree, context) : [];
  const ordered = [...shapes.filter(({ isTitle }) => isTitle), ...shapes.filter(({ isTitle }) => !isTitle)];
  return ordered.flatMap(({ blocks }, wrapper) => blocks.map((block) => Object.assign(block, { wrapper })));
}

interface Shape {
  blocks: Block[];
  isTitle?: boolean;
}

function shapesIn(parent: XmlNode, context: SlideContext): Shape[] {
  return parent.elements().flatMap((node) => {
    const shapes = shapesOf(node, context);
    if (isTrue(node.elements()[0]?.child('cNvPr')?.attribute('hidden'))) hide(shapes.flatMap(({ blocks }) => blocks));
    return shapes;
  });
}

export function hide(blocks: readonly Block[]): void {
  for (const paragraph of paragraphsIn(blocks)) paragraph.hidden = true;
}

function shapesOf(node: XmlNode, context: SlideContext): Shape[] {
  switch (node.name) {
    case 'sp':
      return readShape(node, context);
    case 'grpSp':
      return shapesIn(node, context);
    case 'pic':
      return [{ blocks: [readPicture(node, context)] }];
    case 'graphicFrame':
      return [{ blocks: readFrame(node, context) }];
    case 'AlternateContent':
      return readAlternatives(node, context);
    case 'contentPart':
      context.count('ink');
      return [];
    default:
      return [];
  }
}

function readShape(shape: XmlNode, context: SlideContext): Shape[] {
  const body = shape.child('txBody');
  const inheritance = inheritanceOf(shape, context.ancestors);
  const { role } = inheritance;
  const hasRuns = (body?.descendants('r').length ?? 0) > 0;
  // Every drawn shape has a text body. The writer leaves an empty run in what it empties, so that it stays listed.
  const isForText = isTrue(shape.child('nvSpPr', 'cNvSpPr')?.attribute('txBox')) || role === 'title' || role === 'body';
  const isField = role !== 'sldNum' && !context.isNotes && (body?.descendants('fld', 'oMath').length ?? 0) > 0;
  if (!hasRuns && !isForText && !isField) return [];
  const blocks = readTextBody(body, context.isNotes ? { ...inheritance, box: undefined } : inheritance, context);
  return [{ blocks, isTitle: role === 'title' }];
}

/** Newer content comes with a copy for older readers: the same text, or just a picture of it. */
function readAlternatives(node: XmlNode, context: SlideContext): Shape[] {
  const [choice, fallback] = node.elements();
  const shapes = choice ? shapesIn(choice, context) : [];
  if (!fallback) return shapes;
  const paragraphsOf = (list: readonly Shape[]): Paragraph[] => paragraphsIn(list.flatMap(({ blocks }) => blocks));
  const own = paragraphsOf(shapes);
  const copies = paragraphsOf(shapesIn(fallback, { ...context, count: () => {}, placeholders: undefined }));
  const outline = (paragraphs: readonly Paragraph[]): string =>
    JSON.stringify(paragraphs.map((each) => [textOf(each), each.inlines.filter(({ type }) => type !== 'text').length]));
  const areTwins = outline(own) === outline(copies) && node.descendants('tbl').length === 0;
  own.forEach((paragraph, index) => {
    if (areTwins) paragraph.twin = copies[index]?.source;
    else
      paragraph.locked ??= 'PowerPoint keeps a picture of this shape for older versions, which would no longer match';
  });
  return shapes;
}

function readPicture(picture: XmlNode, context: SlideContext): Paragraph {
  const extent = picture.child('spPr', 'xfrm', 'ext');
  const [width = 0, height = 0] = ['cx', 'cy'].map((axis) => (extent?.number(axis) ?? 0) / EMU_PER_POINT);
  const scale = Math.min(1, WIDEST_PICTURE / width);
  const relationship = context.relationship(picture.child('blipFill', 'blip')?.attribute('embed'));
  const image = {
    id: '',
    media: relationship?.part,
    format: width > 0 && height > 0 ? { width_pt: width * scale, height_pt: height * scale } : {},
  };
  if (picture.descendants('videoFile', 'audioFile').length > 0) context.count('audio and video');
  const caption = picture.child('nvPicPr', 'cNvPr')?.attribute('descr') || undefined;
  return {
    type: 'paragraph',
    id: '',
    inlines: [
      { type: 'object', kind: 'image', content: fingerprint(signature(picture)), style: PLAIN_TEXT, caption, image },
    ],
    style: { format: {}, rest: '', look: {} },
    emptyStyle: PLAIN_TEXT,
    locked: 'it is a picture on a slide',
    source: sourceOf(context.part, picture),
  };
}

function readFrame(frame: XmlNode, context: SlideContext): Block[] {
  const data = frame.child('graphic', 'graphicData');
  const table = data?.child('tbl');
  if (table) return [{ ...readTable(table, context), source: sourceOf(context.part, frame) }];
  const diagram = context.relationship(data?.child('relIds')?.attribute('dm'))?.part;
  if (diagram) return readDiagram(diagram, context);
  const kind = data?.child('chart') ? 'chart' : 'embedded object';
  const described = frame.child('nvGraphicFramePr', 'cNvPr');
  context.count(`${kind}s`);
  context.placeholders?.push({ kind, caption: described?.attribute('descr') || described?.attribute('name') });
  return [];
}

function readDiagram(part: string, context: SlideContext): Paragraph[] {
  context.count('SmartArt layouts');
  const inheritance = inheritanceOf(undefined, context.ancestors);
  const points = context.rootOf(part).child('ptLst')?.elements('pt') ?? [];
  const inDiagram = { part, relationship: () => undefined };
  const paragraphs = points.flatMap((point) => readTextBody(point.child('t'), inheritance, inDiagram));
  const locked = 'it is in SmartArt, which PowerPoint lays out itself';
  return paragraphs.filter((paragraph) => textOf(paragraph) !== '').map((paragraph) => ({ ...paragraph, locked }));
}

function readTable(table: XmlNode, context: SlideContext): Table {
  const points = (length: number | undefined): number => (length ?? 0) / EMU_PER_POINT;
  const columnWidths =
    table
      .child('tblGrid')
      ?.elements('gridCol')
      .map((column) => points(column.number('w'))) ?? [];
  const inheritance = inheritanceOf(undefined, context.ancestors);
  const boxOf = (properties: XmlNode | undefined, look: BoxStyle['look']): BoxStyle => ({
    format: {},
    rest: properties ? fingerprint(signature(properties)) : '',
    look,
  });
  /** For each column, the row before which its merge ends. Some programs state a merge on its first cell alone. */
  const mergedUntil: number[] = [];
  const rows = table.elements('tr').map((row, index): Row => {
    const cells: Cell[] = [];
    let spannedUntil = 0;
    row.elements('tc').forEach((node, column) => {
      const blocks = readTextBody(node.child('txBody'), inheritance, context);
      const before = cells.at(-1);
      // A cell that is merged away keeps its element, and may keep text that no slide shows.
      if (before && isTrue(node.attribute('hMerge'))) {
        before.span++;
        if (blocks.some((block) => textOf(block) !== '')) context.count('text hidden by merged cells');
        return;
      }
      const style = boxOf(node.child('tcPr'), { edges: EDGES, padding: PADDING });
      const covered = isTrue(node.attribute('vMerge')) || index < (mergedUntil[column] ?? 0) || undefined;
      const coveredFromLeft = column < spannedUntil || undefined;
      if (!covered) mergedUntil[column] = index + (node.number('rowSpan') ?? 1);
      if (!coveredFromLeft) spannedUntil = column + (node.number('gridSpan') ?? 1);
      cells.push({
        type: 'cell',
        id: '',
        column,
        span: 1,
        covered,
        coveredFromLeft,
        blocks,
        style,
        source: sourceOf(context.part, node),
      });
    });
    const isHeader = index === 0 && isTrue(table.child('tblPr')?.attribute('firstRow'));
    return {
      cells,
      isHeader,
      style: boxOf(undefined, { height_pt: points(row.number('h')) }),
      source: sourceOf(context.part, row),
    };
  });
  return {
    type: 'table',
    id: '',
    rows,
    columnWidths,
    style: boxOf(table.child('tblPr'), {}),
  };
}
