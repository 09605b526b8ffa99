import { posix } from 'node:path';
import type { Block, Document, Story } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import type { Package } from '../../opc/package';
import { type Region, regionOf } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { type Consumer, parseXml, type Shortcut } from '../../xml/scanner';
import { isOn, isWord, STRICT } from '../values';
import { REVISIONS } from '../vocabulary';
import { Census } from './census';
import { readComments } from './comments';
import { MarkRegister, sourceOf } from './marks';
import { NumberingSheet } from './numbering';
import { readPage, readRestriction, readSeal, readThemeFonts } from './settings';
import { WordShortcuts } from './shortcuts';
import { type Reading, StoryReader } from './story';
import { StyleSheet } from './styles';

/** A Word file as it was read: the document, and what the writer needs to find its way back into the XML. */
export interface WordFile {
  document: Document;
  source: Package;
  main: string;
  isStrict: boolean;
  /** Lengths are written with their unit, as Word does in Strict files. */
  hasUnits: boolean;
  styles: StyleSheet;
  numbering: NumberingSheet;
  marks: MarkRegister;
  /** For each part with a story. */
  parts: Map<string, StoryPart>;
}

export interface StoryPart {
  /** The elements that can be scanned again on their own: the children of the body or of the root. */
  regions: Region[];
  faults: string[];
}

export function readWordFile(source: Package, main: string): WordFile {
  const rootOf = (kind: string, from = main): XmlNode | undefined => {
    const [part] = source.related(from, kind);
    return part && source.archive.text(part).trim() !== '' ? parseXml(source.archive.text(part), part) : undefined;
  };
  const [settings, styleRoot, comments] = [rootOf('settings'), rootOf('styles'), rootOf('comments')];
  const numbering = new NumberingSheet(rootOf('numbering'));
  const styles = new StyleSheet(styleRoot, numbering, readThemeFonts(orNothing(() => rootOf('theme'))));
  const seal = readSeal(source, settings);
  const marks = new MarkRegister();
  const reading: Reading = { source, styles, marks, notes: new Map(), unmodeled: {}, hasPermissions: !seal };
  const parts = new Map<string, StoryPart>();

  for (const kind of ['footnote', 'endnote'] as const) readNotes(reading, main, kind, parts);
  const { story, root, section } = readBody(reading, main, parts);
  const margins = (['header', 'footer'] as const).flatMap((kind) => readMargins(reading, main, kind, parts));
  for (const element of comments?.descendants('comment', 'bookmarkStart', ...REVISIONS) ?? [])
    marks.usedIds.add(element.number('id') ?? 0);

  const { unmodeled } = reading;
  if (source.related(main, 'vbaProject').length > 0) unmodeled.macros = 1;
  const styleChanges = styleRoot?.descendants(...REVISIONS).length;
  if (styleChanges) unmodeled['tracked changes to styles'] = styleChanges;
  const protection = seal ?? readRestriction(settings);
  const properties = orNothing(() => rootOf('extended-properties', '') ?? rootOf('extendedProperties', ''));
  const document: Document = {
    stories: [story, ...margins, ...reading.notes.values()],
    comments: readComments(comments, rootOf('commentsExtended')),
    unmodeled,
    tracksChanges: Boolean(isOn(settings?.child('trackRevisions'))) || protection?.allows === 'tracked',
    protection,
    page: readPage(section),
    pageCount: Number(properties?.child('Pages')?.text()) || undefined,
    paragraphStyles: styles.paragraphStyles(),
  };
  const hasUnits = section?.child('pgSz')?.attribute('w')?.endsWith('pt') ?? false;
  return { document, source, main, isStrict: root.namespace === STRICT, hasUnits, styles, numbering, marks, parts };
}

/** For a part that only adds to what is shown, and that no edit touches. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && error.code === 'damaged_document') return undefined;
    throw error;
  }
}

/**
 * Scans a part once, and hands over each element at `depth` as it ends, so that the part never stands in memory whole.
 * The plain paragraphs of a body go straight into `body`.
 */
function scanPart(
  reading: Reading,
  part: string,
  depth: number,
  parts: Map<string, StoryPart>,
  take: (element: XmlNode, reader: StoryReader) => void,
  body?: Block[],
): XmlNode {
  const { source, marks } = reading;
  const reader = new StoryReader(reading, part);
  const relationships = new Set(source.relationships(part).map(({ id }) => id));
  const census = new Census(marks.usedIds, (id) => relationships.has(id));
  const regions: Region[] = [];
  const consume: Consumer = (element, at) => {
    census.take(element);
    if (at !== depth || (depth === 2 && element.parent?.name !== 'body')) return false;
    regions.push(regionOf(element));
    take(element, reader);
    return true;
  };
  const text = source.archive.text(part);
  const shortcuts = new WordShortcuts(text, reader, census);
  const shortcut: Shortcut = (start, parent, at) => {
    const { qualified, scope } = parent.tag;
    if (qualified === 'w:p') return shortcuts.content(start, parent);
    if (!body || qualified !== 'w:body' || at !== depth || !isWord(parent)) return start;
    const paragraph = shortcuts.paragraph(start, scope);
    if (!paragraph?.source) return start;
    body.push(paragraph);
    regions.push({ start, end: paragraph.source.end, scope });
    return paragraph.source.end;
  };
  const root = parseXml(text, part, consume, shortcut);
  parts.set(part, { regions, faults: census.faults() });
  return root;
}

function readBody(
  reading: Reading,
  main: string,
  parts: Map<string, StoryPart>,
): { story: Story; root: XmlNode; section?: XmlNode } {
  const blocks: Block[] = [];
  let section: XmlNode | undefined;
  const take = (element: XmlNode, reader: StoryReader): void => {
    section ??= element.name === 'sectPr' ? element : element.child('pPr', 'sectPr');
    const last = blocks.at(-1);
    const changes = element.name === 'sectPr' ? reader.marksInside(element) : undefined;
    if (last && changes) last.innerRevisions = [...(last.innerRevisions ?? []), ...changes];
    reader.add(element, {}, blocks);
  };
  const root = scanPart(reading, main, 2, parts, take, blocks);
  if (root.name !== 'document' || !isWord(root))
    throw new Refusal('damaged_document', `${main} is not a Word document.`);
  return { story: { kind: 'body', name: 'body', blocks }, root, section };
}

function readMargins(
  reading: Reading,
  main: string,
  kind: 'header' | 'footer',
  parts: Map<string, StoryPart>,
): Story[] {
  const names = storyParts(reading.source, main, kind, parts).sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  return names.map((part, index) => {
    const blocks: Block[] = [];
    scanPart(reading, part, 1, parts, (element, reader) => reader.add(element, {}, blocks));
    const stem = posix.basename(part, '.xml');
    return { kind, name: stem.startsWith(kind) ? stem : `${kind}${index + 1}`, blocks };
  });
}

function readNotes(reading: Reading, main: string, kind: 'footnote' | 'endnote', parts: Map<string, StoryPart>): void {
  for (const part of storyParts(reading.source, main, `${kind}s`, parts)) {
    scanPart(reading, part, 1, parts, (element, reader) => {
      if (element.name !== kind || (element.attribute('type') ?? 'normal') !== 'normal') return;
      const story: Story = {
        kind,
        name: `${kind}s`,
        blocks: reader.blocksIn(element, {}),
        source: sourceOf(part, element),
      };
      reading.notes.set(`${kind} ${element.attribute('id')}`, story);
    });
  }
}

function storyParts(source: Package, main: string, kind: string, read: ReadonlyMap<string, StoryPart>): string[] {
  return source
    .related(main, kind)
    .filter((part) => part !== main && !read.has(part) && source.archive.text(part).trim() !== '');
}
