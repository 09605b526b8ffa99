import type { ObjectInline, Story } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import type { RunItem } from '../items';
import { colorOf, toPoints } from '../units';
import type { Reading } from './context';
import { readParagraphs } from './paragraphs';
import { isSetAsCharacter, readTable } from './tables';

type Description = Omit<ObjectInline, 'type' | 'style' | 'content'> & { content?: string };

/** What is shown by name only, with what `unmodeled` counts it as. */
const OPAQUE: ReadonlyMap<string, { kind: string; feature: string }> = new Map([
  ['chart', { kind: 'chart', feature: 'charts' }],
  ['ole', { kind: 'embedded object', feature: 'embedded objects' }],
  ['video', { kind: 'video', feature: 'videos' }],
  ['equation', { kind: 'equation', feature: 'equations' }],
  ['textart', { kind: 'text art', feature: 'text art' }],
  ['compose', { kind: 'symbol', feature: 'overprinted characters' }],
  ['dutmal', { kind: 'ruby', feature: 'ruby text' }],
  ...['btn', 'radioBtn', 'comboBox', 'listBox', 'edit', 'scrollBar'].map(
    (name) => [name, { kind: 'form control', feature: 'form controls other than check boxes' }] as const,
  ),
]);

/** Where a picture states its size. */
const SIZE_ELEMENTS = new Set(['sz', 'curSz', 'scaMatrix', 'rotationInfo']);

export function readObject(reading: Reading, { node, run }: RunItem): ObjectInline {
  reading.noteZOrder(node.number('zOrder'));
  const description = describe(reading, node.name === 'switch' ? (node.elements()[0]?.elements()[0] ?? node) : node);
  return {
    type: 'object',
    style: reading.textStyle(run),
    ...description,
    content: description.content ?? contentOf(node),
  };
}

function describe(reading: Reading, node: XmlNode): Description {
  switch (node.name) {
    case 'tbl':
      return describeTable(reading, node);
    case 'pic':
      return describePicture(reading, node);
    case 'footNote':
      return describeNote(reading, node, 'footnote');
    case 'endNote':
      return describeNote(reading, node, 'endnote');
    case 'autoNum':
      return {
        kind: node.attribute('numType')?.endsWith('PAGE') ? 'page number' : 'number',
        caption: node.attribute('num'),
        content: node.attribute('numType')?.endsWith('NOTE') ? contentOf(node, isNoteNumber) : undefined,
      };
    case 'checkBtn': {
      const checked = node.attribute('value') === 'CHECKED';
      const field = { kind: 'checkbox', name: node.attribute('caption') || undefined, checked } as const;
      return { kind: 'checkbox', field, content: contentOf(node, (_, attribute) => attribute === 'value') };
    }
    default:
      return describeShape(reading, node);
  }
}

function describeTable(reading: Reading, node: XmlNode): Description {
  const table: Story = {
    kind: 'table',
    name: 'table',
    blocks: [readTable(reading, node)],
    source: reading.sourceOf(node),
  };
  const caption = node.child('caption');
  const captions = caption ? textBoxesIn(reading, caption) : [];
  // The file has a caption before the rows, wherever it is shown.
  return { kind: 'table', content: '', stories: [...captions, table] };
}

function describePicture(reading: Reading, node: XmlNode): Description {
  const size = node.child('sz') ?? node.child('curSz');
  const media = reading.files.items.get(node.child('img')?.attribute('binaryItemIDRef') ?? '');
  const format = { width_pt: toPoints(size?.number('width')), height_pt: toPoints(size?.number('height')) };
  return {
    kind: 'image',
    image: { id: '', media, format, behindText: isBehindText(node) },
    caption: node.child('shapeComment')?.text().trim().split('\n')[0],
    content: contentOf(node, (each) => SIZE_ELEMENTS.has(each.name)),
    stories: nonEmpty(textBoxesIn(reading, node)),
  };
}

function isBehindText(node: XmlNode): boolean {
  return node.attribute('textWrap') === 'BEHIND_TEXT' && !isSetAsCharacter(node);
}

function describeNote(reading: Reading, node: XmlNode, kind: 'footnote' | 'endnote'): Description {
  const blocks = readParagraphs(reading, node.child('subList'));
  return {
    kind,
    caption: node.attribute('number'),
    content: contentOf(node, isNoteNumber),
    stories: [{ kind, name: `${kind}s`, blocks, source: reading.sourceOf(node) }],
  };
}

/** It changes whenever a note comes or goes before this one. */
function isNoteNumber(_: XmlNode, attribute?: string): boolean {
  return attribute === 'number' || attribute === 'num';
}

function describeShape(reading: Reading, node: XmlNode): Description {
  const stories = nonEmpty(textBoxesIn(reading, node));
  const opaque = OPAQUE.get(node.name);
  if (opaque || !stories) reading.count(opaque?.feature ?? 'drawings');
  const caption =
    (node.child('script') ?? node.child('mainText') ?? node.child('text'))?.text() ??
    node.attribute('composeText') ??
    node.attribute('caption') ??
    node.attribute('text');
  return { kind: opaque?.kind ?? (stories ? 'textbox' : 'drawing'), caption, stories };
}

/** The text of a shape, of the shapes in a group, and of a caption. */
function textBoxesIn(reading: Reading, node: XmlNode): Story[] {
  return node.children.flatMap((child): Story[] => {
    if (child.name !== 'subList') return textBoxesIn(reading, child);
    return [
      {
        kind: 'textbox',
        name: 'textbox',
        blocks: readParagraphs(reading, child),
        fill: fillOf(node.parent),
        source: reading.sourceOf(child),
      },
    ];
  });
}

function fillOf(shape: XmlNode | undefined): string | undefined {
  const brush = shape?.child('fillBrush');
  return colorOf(
    brush?.child('winBrush')?.attribute('faceColor') ?? brush?.child('gradation', 'color')?.attribute('value'),
  );
}

function contentOf(node: XmlNode, omits?: (node: XmlNode, attribute?: string) => boolean): string {
  return fingerprint(
    signature(node, (each, attribute) => each.name === 'subList' || Boolean(omits?.(each, attribute))),
  );
}

function nonEmpty(stories: Story[]): Story[] | undefined {
  return stories.length > 0 ? stories : undefined;
}
