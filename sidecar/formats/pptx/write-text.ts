import type { FormatChange, TextFormat } from '../../model/document/formatting';
import type { FormatText, Piece, Splice } from '../../model/operations';
import { XmlNode } from '../xml/node';
import { emptyProperties, itemsOf, type TextItem } from './items';
import { changeTextFormat, element, replaceChild } from './properties';

/** Text with its run properties, on its way to becoming runs. */
interface Segment {
  text: string;
  properties: XmlNode;
}

/** Applies splices and text formatting. Runs that none of them reaches keep their bytes. */
export function editText(paragraph: XmlNode, operations: readonly (Splice | FormatText)[]): void {
  const items = itemsOf(paragraph);
  const splices = operations.filter((operation) => operation.type === 'splice');
  const formats = operations.filter((operation) => operation.type === 'format_text');
  const removes = splices.flatMap((splice) => splice.removes);
  const isRemoved = (position: number): boolean => removes.some(({ from, to }) => from <= position && position < to);
  const formatsAt = (position: number): FormatChange<TextFormat>[] =>
    formats.filter(({ from, to }) => from <= position && position < to).map(({ format }) => format);
  const fallback = copyProperties(paragraph, items[0]?.properties ?? emptyProperties(paragraph));

  const arrivals = splices.map((splice) => ({ at: splice.at, segments: newSegments(paragraph, items, splice) }));
  /** The new text up to this position that has not been placed yet. */
  const arriving = (position: number): Segment[] => {
    const due = arrivals.filter(({ at }) => at <= position).sort((a, b) => a.at - b.at);
    return due.flatMap(({ segments }) => segments.splice(0));
  };

  for (const item of items) {
    const { node, position, length } = item;
    if (item.kind !== 'run') {
      node.before(...runsOf(paragraph, arriving(position)));
      if (item.kind === 'field')
        for (const format of formatsAt(position + 1)) changeTextFormat(ownProperties(node), format);
      else if (isRemoved(position)) node.remove();
      continue;
    }
    const edges = [...removes, ...formats].flatMap(({ from, to }) => [from, to]).concat(splices.map(({ at }) => at));
    const inside = edges.filter((edge) => edge > position && edge < position + length);
    const cuts = [...new Set([position, ...inside, position + length])].sort((a, b) => a - b);
    const segments: Segment[] = [];
    cuts.forEach((from, index) => {
      segments.push(...arriving(from));
      const to = cuts[index + 1];
      if (to === undefined || isRemoved(from)) return;
      const properties = copyProperties(paragraph, item.properties);
      for (const format of formatsAt(from)) changeTextFormat(properties, format);
      segments.push({ text: item.text.slice(from - position, to - position), properties });
    });
    const isUntouched =
      segments.length === 1 && cuts.length === 2 && !isRemoved(position) && formatsAt(position).length === 0;
    if (!isUntouched) node.replaceWith(...runsOf(paragraph, segments));
  }
  appendRuns(paragraph, runsOf(paragraph, arriving(Number.POSITIVE_INFINITY)));
  if (!paragraph.child('r') && items.some(({ node }) => node.name === 'r'))
    appendRuns(paragraph, [emptyRun(paragraph, fallback)]);
}

/** A paragraph with the properties of `model`, and the text formatting that it has at the position. */
export function newParagraph(model: XmlNode, at: number | 'empty', pieces: readonly Piece[]): XmlNode {
  const paragraph = element(model, 'p');
  const items = itemsOf(model);
  const runs = runsOf(
    model,
    segmentsOf(pieces, (piece) => propertiesAt(model, items, piece.like?.at ?? at), undefined),
  );
  const own = model.child('pPr')?.copy();
  return paragraph.append(
    ...(own ? [own] : []),
    ...(runs.length > 0 ? runs : [emptyRun(model, propertiesAt(model, items, at))]),
  );
}

/** The paragraph's own `a:pPr`, or a run's `a:rPr`, which is added if it has none. */
export function ownProperties(node: XmlNode): XmlNode {
  const name = node.name === 'p' ? 'pPr' : 'rPr';
  const properties = node.child(name) ?? element(node, name);
  if (!properties.parent) node.prepend(properties);
  return properties;
}

function copyProperties(paragraph: XmlNode, properties: XmlNode | undefined): XmlNode {
  const copy = properties?.copy() ?? element(paragraph, 'rPr');
  if (copy.name !== 'rPr') copy.rename('rPr');
  return copy;
}

function propertiesAt(paragraph: XmlNode, items: readonly TextItem[], at: number | string): XmlNode {
  const item = typeof at === 'number' ? items.findLast(({ position }) => position <= at) : undefined;
  return copyProperties(paragraph, item ? item.properties : emptyProperties(paragraph));
}

/** New text is in a link only if it stands between that link's markers. */
function newSegments(paragraph: XmlNode, items: readonly TextItem[], { at, like, pieces }: Splice): Segment[] {
  const link = items.find((item) => item.link && item.link.start < at && at <= item.link.end)?.link;
  return segmentsOf(pieces, (piece) => propertiesAt(paragraph, items, piece.like?.at ?? like), link?.node);
}

function segmentsOf(
  pieces: readonly Piece[],
  propertiesOf: (piece: Piece) => XmlNode,
  link: XmlNode | undefined,
): Segment[] {
  return pieces.map((piece) => {
    const properties = propertiesOf(piece);
    if (String(properties.child('hlinkClick')) !== String(link)) replaceChild(properties, ['hlinkClick'], link?.copy());
    if (piece.format) changeTextFormat(properties, piece.format);
    return { text: piece.text, properties };
  });
}

function runsOf(paragraph: XmlNode, segments: readonly Segment[]): XmlNode[] {
  const joined: Segment[] = [];
  for (const segment of segments) {
    const last = joined.at(-1);
    if (last && String(last.properties) === String(segment.properties)) last.text += segment.text;
    else joined.push({ ...segment });
  }
  return joined.flatMap(({ text, properties }) =>
    text
      .split(/(\n)/)
      .filter(Boolean)
      .map((piece) => {
        if (piece === '\n') return withProperties(element(paragraph, 'br'), properties);
        return withProperties(element(paragraph, 'r'), properties).append(
          element(paragraph, 't').append(XmlNode.text(piece)),
        );
      }),
  );
}

function withProperties(run: XmlNode, properties: XmlNode): XmlNode {
  const saysNothing = properties.attributes().length === 0 && properties.elements().length === 0;
  return saysNothing ? run : run.append(properties.copy());
}

/** It keeps the formatting for the next text, and keeps an emptied shape among those that are read. */
function emptyRun(paragraph: XmlNode, properties: XmlNode): XmlNode {
  replaceChild(properties, ['hlinkClick'], undefined);
  return withProperties(element(paragraph, 'r'), properties).append(element(paragraph, 't'));
}

/** `a:endParaRPr` must stay last. */
function appendRuns(paragraph: XmlNode, runs: XmlNode[]): void {
  const end = paragraph.child('endParaRPr');
  if (end) end.before(...runs);
  else paragraph.append(...runs);
}
