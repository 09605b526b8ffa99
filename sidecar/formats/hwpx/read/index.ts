import type { Document, NamedStyle, Page, Paragraph, Story } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import { type Region, regionOf } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { type Consumer, parseXml } from '../../xml/scanner';
import { FaultFinder, headerFaults } from '../faults';
import type { Package } from '../package';
import { toPoints } from '../units';
import { readSides } from './box-style';
import { Reading } from './context';
import { Header } from './header';
import { readParagraphStyle } from './paragraph-style';
import { ParagraphReader } from './paragraphs';
import { paragraphShortcut } from './shortcuts';

/** A document as read, with what the writer needs to find its way back into the file. */
export interface ReadFile {
  document: Document;
  reading: Reading;
  /** The top-level paragraphs of each part. */
  regions: Map<string, Region[]>;
  /** The faults of structure in each part that was read. */
  faults: Map<string, string[]>;
}

/** Parts that pass through unread, with what `unmodeled` calls them. */
const UNREAD_PARTS = [
  { pattern: /^DocHistory\/.*\.xml$/i, feature: 'earlier versions kept in the file' },
  { pattern: /^Scripts\/sourceScripts/i, feature: 'script parts (never run)' },
];

export function readDocument(files: Package): ReadFile {
  const { archive } = files;
  const header = new Header(archive.text(files.header), files.header);
  const reading = new Reading(files, header);
  const regions = new Map<string, Region[]>();
  const faults = new Map([[files.header, headerFaults(header)]]);

  /** One pass, in which each paragraph at `depth` is read and then dropped. */
  const readPart = (part: string, rootName: string, depth: number): Paragraph[] => {
    const reader = new ParagraphReader(reading);
    const paragraphs: Paragraph[] = [];
    const found: Region[] = [];
    const finder = new FaultFinder(header);
    reading.part = part;
    const consume: Consumer = (element, at) => {
      finder.visit(element, at);
      if (element.name === 'secPr') {
        reading.outline = element.attribute('outlineShapeIDRef') ?? reading.outline;
        const page = readPage(element.child('pagePr'));
        if (page && !reading.pages.has(part)) reading.pages.set(part, page);
      }
      if (element.name !== 'p' || at !== depth) return element.name === 'linesegarray';
      paragraphs.push(reader.read(element));
      found.push(regionOf(element));
      return true;
    };
    const text = archive.text(part);
    const root = parseXml(text, part, consume, paragraphShortcut(text, part));
    if (root.name !== rootName)
      throw new Refusal('damaged_document', `${part} holds <${root.name}>, not <${rootName}>.`);
    regions.set(part, found);
    faults.set(part, finder.finish(root));
    return paragraphs;
  };

  const body = files.sections.map((part): Story => ({ kind: 'body', name: 'body', blocks: readPart(part, 'sec', 1) }));
  const masterPages = files.masterPages.map(
    (part, index): Story => ({
      kind: 'header',
      name: `masterpage${index + 1}`,
      blocks: readPart(part, 'masterPage', 2),
    }),
  );
  for (const { pattern, feature } of UNREAD_PARTS) {
    reading.count(feature, archive.names().filter((name) => pattern.test(name)).length);
  }
  const otherChanges = [...header.entries('trackChanges').values()].filter(
    (change) => !['Insert', 'Delete'].includes(change.attribute('type') ?? ''),
  );
  reading.count('tracked changes of formatting', otherChanges.length);

  const document: Document = {
    stories: [...body, ...reading.stories, ...masterPages],
    comments: reading.comments,
    unmodeled: reading.unmodeled,
    tracksChanges: header.isRecording,
    page: [...reading.pages.values()][0],
    paragraphStyles: readNamedStyles(reading),
  };
  return { document, reading, regions, faults };
}

function readNamedStyles(reading: Reading): NamedStyle[] {
  const styles = [...reading.header.entries('styles')].filter(([, style]) => style.attribute('type') !== 'CHAR');
  return styles.map(([id, style]) => {
    const copies = {
      paragraph: readParagraphStyle(reading.header, style, reading.outline),
      text: reading.textStyle(style),
    };
    return { id, name: style.attribute('name') ?? id, copies };
  });
}

function readPage(setup: XmlNode | undefined): Page | undefined {
  if (!setup) return undefined;
  const [short, long] = [toPoints(setup.number('width')), toPoints(setup.number('height'))];
  const margin = setup.child('margin');
  const { top = 0, bottom = 0, ...sides } = readSides(margin);
  const margins = {
    ...sides,
    top: top + toPoints(margin?.number('header')),
    bottom: bottom + toPoints(margin?.number('footer')),
  };
  // Hancom calls a portrait page WIDELY, and gives the short side as the width either way.
  const isLandscape = setup.attribute('landscape') === 'NARROWLY';
  return isLandscape ? { width: long, height: short, margins } : { width: short, height: long, margins };
}
