import type { Page, Paragraph } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import { type Region, regionOf } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { type Consumer, parseLongXml, type Shortcut } from '../../xml/scanner';
import { FaultFinder } from '../faults';
import { toPoints } from '../units';
import { readSides } from './box-style';
import type { Reading } from './context';
import { readGroupedMemos } from './markers';
import { ParagraphReader } from './paragraphs';
import { HancomShortcuts } from './shortcuts';

export interface ReadPart {
  paragraphs: Paragraph[];
  regions: Region[];
  faults: string[];
}

/** One pass over a section or a master page, in which each paragraph at `depth` is read and then dropped. */
export async function readPart(
  reading: Reading,
  part: string,
  rootName: string,
  depth: number,
  signal?: AbortSignal,
): Promise<ReadPart> {
  reading.part = part;
  const text = reading.files.archive.text(part);
  const reader = new ParagraphReader(reading);
  const finder = new FaultFinder(reading);
  const shortcuts = new HancomShortcuts(text, reading);
  const paragraphs: Paragraph[] = [];
  const regions: Region[] = [];

  const consume: Consumer = (element, at) => {
    finder.visit(element, at);
    if (element.name === 'secPr') readSetup(reading, element);
    if (element.name !== 'p' || at !== depth) return element.name === 'linesegarray';
    paragraphs.push(reader.read(element));
    regions.push(regionOf(element));
    return true;
  };
  const shortcut: Shortcut = (start, parent, at) => {
    // The first paragraph is always scanned, since the page setup is judged by it.
    const isInBody = at === depth && paragraphs.length > 0 && !reader.isInRange;
    const paragraph = isInBody ? shortcuts.paragraph(start, parent.tag.scope) : undefined;
    if (!paragraph?.source) return shortcuts.content(start, parent);
    paragraphs.push(paragraph);
    regions.push({ start, end: paragraph.source.end, scope: parent.tag.scope });
    return paragraph.source.end;
  };

  const root = await parseLongXml(text, part, { consume, shortcut, signal });
  if (root.name !== rootName) throw new Refusal('damaged_document', `${part} holds <${root.name}>, not <${rootName}>.`);
  readGroupedMemos(reading, root);
  for (const exemplar of shortcuts.repeats.all()) finder.checkReferences(exemplar);
  return { paragraphs, regions, faults: finder.finish(root) };
}

function readSetup(reading: Reading, setup: XmlNode): void {
  reading.outline = setup.attribute('outlineShapeIDRef') ?? reading.outline;
  const page = readPage(setup.child('pagePr'));
  if (page && !reading.pages.has(reading.part)) reading.pages.set(reading.part, page);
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
