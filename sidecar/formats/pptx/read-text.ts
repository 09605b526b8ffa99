import type { Inline, MarkerInline, Paragraph, TextStyle } from '../../model/document';
import { textOf } from '../../model/document/text';
import { displayWidth, fontSizeOf } from '../../model/targets/width';
import type { Relationship } from '../opc/package';
import { isSymbolFont, symbolText } from '../symbols';
import type { XmlNode } from '../xml/node';
import { fingerprint, signature } from '../xml/signature';
import { sourceOf } from '../xml/source';
import { type Inheritance, looksOf } from './inheritance';
import { emptyProperties, itemsOf, type TextItem } from './items';
import { paragraphDetailsOf, paragraphFormatOf, paragraphRestOf, textStyleOf } from './properties';

/** The part that is being read. */
export interface PartContext {
  part: string;
  relationship(id: string | undefined): Relationship | undefined;
}

const LINE_HEIGHT = 1.2;

export function readTextBody(body: XmlNode | undefined, inheritance: Inheritance, context: PartContext): Paragraph[] {
  let interruptions = 0;
  const paragraphs = (body?.elements('p') ?? []).map((node) => {
    const paragraph = readParagraph(node, inheritance, `${context.part} ${body?.start} ${interruptions}`, context);
    // A paragraph without a number at the top level ends the count.
    const { numbering } = paragraph.style.look;
    const isNumbered = numbering !== undefined && numbering.levels[numbering.level]?.format !== 'bullet';
    if (!isNumbered && !node.child('pPr')?.number('lvl') && paragraph.inlines.length > 0) interruptions++;
    return paragraph;
  });
  if (inheritance.box) shareRoom(paragraphs, inheritance.box);
  return paragraphs;
}

function readParagraph(node: XmlNode, inheritance: Inheritance, counter: string, context: PartContext): Paragraph {
  const properties = node.child('pPr');
  const looks = looksOf(properties, inheritance, counter);
  const styleOf = (own: XmlNode | undefined): TextStyle => textStyleOf(own, looks.text, inheritance.fontScale);
  const items = itemsOf(node);
  const inlines = items.flatMap((item, index): Inline[] => {
    const edge = (name: 'start' | 'end', neighbour: TextItem | undefined): MarkerInline[] => {
      if (!item.link || neighbour?.link === item.link) return [];
      const relationship = context.relationship(item.link.node.attribute('id'));
      const content = relationship && !relationship.part ? relationship.target : `#${relationship?.part ?? ''}`;
      return [{ type: 'marker', kind: 'link', edge: name, content }];
    };
    return [
      ...edge('start', items[index - 1]),
      ...inlinesOf(item, styleOf(item.properties)),
      ...edge('end', items[index + 1]),
    ];
  });
  // PowerPoint shows no bullet on an empty line, and does not count it.
  const { numbering } = looks.paragraph;
  const unlabelled =
    numbering && items.length === 0
      ? { ...numbering, counter: 'empty', levels: numbering.levels.map((level) => ({ ...level, pattern: '' })) }
      : numbering;
  const look = { ...looks.paragraph, numbering: unlabelled };
  return {
    type: 'paragraph',
    id: '',
    inlines,
    style: {
      format: paragraphFormatOf(properties),
      rest: paragraphRestOf(properties),
      details: paragraphDetailsOf(properties),
      look,
    },
    emptyStyle: styleOf(emptyProperties(node)),
    source: sourceOf(context.part, node),
  };
}

function inlinesOf({ node, kind, text }: TextItem, style: TextStyle): Inline[] {
  if (kind === 'run') return [runOf(node, text, style)];
  if (kind === 'object') {
    const isEquation = node.descendants('oMath').length > 0;
    const caption = node.text().trim() || undefined;
    return [
      {
        type: 'object',
        kind: isEquation ? 'equation' : node.name,
        content: fingerprint(signature(node)),
        style,
        caption,
      },
    ];
  }
  const name = node.attribute('type') ?? 'field';
  const marker = { type: 'marker', kind: 'field', content: name } as const;
  return [
    { ...marker, edge: 'start', field: { kind: 'computed', name, contentLocked: true } },
    ...(text ? [{ type: 'text', text, style } as const] : []),
    { ...marker, edge: 'end' },
  ];
}

/** A run names one font for its letters, and another for its private codes. */
function runOf(run: XmlNode, text: string, style: TextStyle): Inline {
  const font = run.child('rPr', 'latin')?.attribute('typeface');
  const signs = run.child('rPr', 'sym')?.attribute('typeface');
  const shown = symbolText(
    font,
    text.replace(/[\uf020-\uf0ff]/g, (code) => symbolText(signs, code)),
  );
  return {
    type: 'text',
    text: shown,
    style: isSymbolFont(font) ? { ...style, look: { ...style.look, symbolFont: true } } : style,
  };
}

/** Each paragraph has the height that the others in its shape leave. */
function shareRoom(paragraphs: readonly Paragraph[], { width, height }: NonNullable<Inheritance['box']>): void {
  const heights = paragraphs.map((paragraph) => {
    const size = fontSizeOf(paragraph);
    const columns = Math.max(1, (width - (paragraph.style.look.left_indent_pt ?? 0)) / (size / 2));
    const lines = textOf(paragraph)
      .split('\n')
      .map((line) => Math.max(1, Math.ceil(displayWidth(line) / columns)));
    return lines.reduce((sum, count) => sum + count, 0) * size * LINE_HEIGHT;
  });
  const spare = height - heights.reduce((sum, each) => sum + each, 0);
  paragraphs.forEach((paragraph, index) => {
    paragraph.room = { width, height: Math.max(0, spare + (heights[index] ?? 0)) };
  });
}
