import type { Block, Page } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import { type Region, regionOf } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { type Consumer, parseLongXml, type Shortcut } from '../../xml/scanner';
import { type EarlierPart, type ReadRegion, RegionList, type SelfContained } from '../../xml/unchanged';
import { FaultFinder } from '../faults';
import { toPoints } from '../units';
import { readSides } from './box-style';
import type { Reading } from './context';
import { readGroupedMemos } from './markers';
import { ParagraphReader } from './paragraphs';
import { isSelfContained } from './self-contained';
import { HancomShortcuts } from './shortcuts';
import { isSetAsCharacter } from './tables';

/** What reading a table notes beside the table. */
interface TableFacts {
  id: string | undefined;
  zOrder: number | undefined;
  /** From the start of the top-level paragraph, if it is set as a character. */
  characterOffset: number | undefined;
}

export interface ReadPart {
  paragraphs: Block[];
  regions: ReadRegion<readonly TableFacts[]>[];
  faults: string[];
  /** The id of the numbering of its outline. */
  outline: string;
}

export interface PartOptions {
  signal?: AbortSignal;
  earlier?: EarlierPart<readonly TableFacts[]> & Pick<ReadPart, 'outline'>;
}

const NO_TABLES: readonly TableFacts[] = [];

/** One pass over a section or a master page, in which each paragraph at `depth` is read and then dropped. */
export async function readPart(
  reading: Reading,
  part: string,
  rootName: string,
  depth: number,
  { signal, earlier }: PartOptions,
): Promise<ReadPart> {
  reading.part = part;
  const text = reading.files.archive.text(part);
  const reader = new ParagraphReader(reading);
  const finder = new FaultFinder(reading);
  const shortcuts = new HancomShortcuts(text, reading);
  const paragraphs: Block[] = [];
  const regions = new RegionList(text, earlier);
  /** Those of the paragraph at hand, until it turns out not to be self-contained. */
  let tables: XmlNode[] | undefined = [];

  const add = (region: Region, block: Block, facts: readonly TableFacts[] | undefined): void => {
    paragraphs.push(block);
    regions.add(region, facts && { block, facts });
  };
  const addKept = ({ block, facts }: SelfContained<readonly TableFacts[]>, start: number): void => {
    paragraphs.push(block);
    for (const { id, zOrder, characterOffset } of facts) {
      finder.checkId('tbl', id);
      reading.noteZOrder(zOrder);
      if (characterOffset !== undefined) reading.characterTables.add(`${part} ${start + characterOffset}`);
    }
  };

  const consume: Consumer = (element, at) => {
    finder.visit(element, at);
    if (!isSelfContained(element)) tables = undefined;
    if (element.name === 'tbl') tables?.push(element);
    if (element.name === 'secPr') readSetup(reading, element);
    if (element.name !== 'p' || at !== depth) return element.name === 'linesegarray';
    const facts = reader.isInRange ? undefined : tables?.map((table) => factsOf(table, element));
    add(regionOf(element), reader.read(element), facts);
    tables = [];
    return true;
  };
  const shortcut: Shortcut = (start, parent, at) => {
    // The first paragraph is always scanned, since the page setup is judged by it.
    if (at !== depth || paragraphs.length === 0 || reader.isInRange) return shortcuts.content(start, parent);
    const { scope } = parent.tag;
    const afterKept = earlier?.outline === reading.outline ? regions.keepFrom(start, scope, addKept) : start;
    if (afterKept > start) return afterKept;
    const paragraph = shortcuts.paragraph(start, scope);
    if (!paragraph?.source) return shortcuts.content(start, parent);
    add({ start, end: paragraph.source.end, scope }, paragraph, NO_TABLES);
    return paragraph.source.end;
  };

  const root = await parseLongXml(text, part, { consume, shortcut, signal });
  if (root.name !== rootName) throw new Refusal('damaged_document', `${part} holds <${root.name}>, not <${rootName}>.`);
  readGroupedMemos(reading, root);
  for (const exemplar of shortcuts.repeats.all()) finder.checkReferences(exemplar);
  return { paragraphs, regions: regions.all, faults: finder.finish(root), outline: reading.outline };
}

function factsOf(table: XmlNode, paragraph: XmlNode): TableFacts {
  const characterOffset = isSetAsCharacter(table) ? table.start - paragraph.start : undefined;
  return { id: table.attribute('id'), zOrder: table.number('zOrder'), characterOffset };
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
