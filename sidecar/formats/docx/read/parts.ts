import { posix } from 'node:path';
import type { Block, Story } from '../../../model/document';
import { Refusal } from '../../../model/refusal';
import { type Region, regionOf } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import { type Consumer, parseLongXml, type Shortcut } from '../../xml/scanner';
import { sourceOf } from '../../xml/source';
import { type EarlierPart, type ReadRegion, RegionList, type SelfContained } from '../../xml/unchanged';
import { isWord } from '../values';
import { FeatureCounter } from './feature-counter';
import { isSelfContained } from './self-contained';
import { WordShortcuts } from './shortcuts';
import { type Reading, StoryReader } from './story';

/** The ids of a block's paragraphs, none of which may come twice in a part. */
type ParagraphIds = readonly number[];
export type EarlierBody = EarlierPart<ParagraphIds>;

export interface StoryPart {
  /** The elements that can be scanned again on their own: the children of the body or of the root. */
  regions: ReadRegion<ParagraphIds>[];
  faults: string[];
}

type Take = (element: XmlNode, reader: StoryReader) => void;

/** Reads the parts that hold stories, each once. */
export class StoryParts {
  readonly read = new Map<string, StoryPart>();

  constructor(
    private readonly reading: Reading,
    private readonly main: string,
    private readonly signal?: AbortSignal,
  ) {}

  /** With the properties of each section. */
  async body(earlier?: EarlierBody): Promise<{ story: Story; root: XmlNode; sections: XmlNode[] }> {
    const blocks: Block[] = [];
    const sections: XmlNode[] = [];
    const take: Take = (element, reader) => {
      // A cover page ends its section inside a control.
      const inControl = element.name === 'sdt' ? element.descendants('p') : [element];
      const own =
        element.name === 'sectPr' ? [element] : inControl.flatMap((each) => each.child('pPr', 'sectPr') ?? []);
      sections.push(...own);
      const last = blocks.at(-1);
      const changes = element.name === 'sectPr' ? reader.marksInside(element) : undefined;
      if (last && changes) last.innerRevisions = [...(last.innerRevisions ?? []), ...changes];
      reader.add(element, {}, blocks);
    };
    const root = await this.scan(this.main, take, blocks, earlier);
    if (root.name !== 'document' || !isWord(root)) {
      throw new Refusal('damaged_document', `${this.main} is not a Word document.`);
    }
    return { story: { kind: 'body', name: 'body', blocks }, root, sections };
  }

  async margins(kind: 'header' | 'footer', pages: ReadonlyMap<string, Story['pages']>): Promise<Story[]> {
    const stories: Story[] = [];
    for (const part of this.unread(kind).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
      const blocks: Block[] = [];
      await this.scan(part, (element, reader) => reader.add(element, {}, blocks));
      const stem = posix.basename(part, '.xml');
      stories.push({
        kind,
        name: stem.startsWith(kind) ? stem : `${kind}${stories.length + 1}`,
        blocks,
        pages: pages.get(part) ?? 'none',
      });
    }
    return stories;
  }

  /** They wait in `Reading.notes` for their marks in the text. */
  async notes(kind: 'footnote' | 'endnote'): Promise<void> {
    for (const part of this.unread(`${kind}s`)) {
      await this.scan(part, (element, reader) => {
        if (element.name !== kind || (element.attribute('type') ?? 'normal') !== 'normal') return;
        const blocks = reader.blocksIn(element, {});
        const story: Story = { kind, name: `${kind}s`, blocks, source: sourceOf(part, element) };
        this.reading.notes.set(`${kind} ${element.attribute('id')}`, story);
      });
    }
  }

  private unread(kind: string): string[] {
    const { source } = this.reading;
    return source
      .related(this.main, kind)
      .filter((part) => part !== this.main && !this.read.has(part) && source.archive.text(part).trim() !== '');
  }

  /**
   * Hands over each child of the root as it ends, so that the part never stands in memory whole. With `body` it is
   * each child of the body, but for plain paragraphs and unchanged blocks, which go straight there.
   */
  private async scan(part: string, take: Take, body?: Block[], earlier?: EarlierBody): Promise<XmlNode> {
    const { source, marks } = this.reading;
    const text = source.archive.text(part);
    const reader = new StoryReader(this.reading, part);
    const relationships = new Set(source.relationships(part).map(({ id }) => id));
    const features = new FeatureCounter(marks.usedIds, (id) => relationships.has(id));
    const shortcuts = new WordShortcuts(text, reader, features);
    const regions = new RegionList(text, earlier);
    let isPlainSoFar = true;

    const addRegion = (region: Region, selfContained: Block | undefined): void => {
      const facts = features.newParagraphIds();
      regions.add(region, selfContained && { block: selfContained, facts });
    };
    const addKept = ({ block, facts }: SelfContained<ParagraphIds>): void => {
      body?.push(block);
      features.keptBlock(facts);
    };

    const consume: Consumer = (element, depth) => {
      features.take(element);
      isPlainSoFar &&= isSelfContained(element);
      if (body ? depth !== 2 || element.parent?.name !== 'body' : depth !== 1) return false;
      take(element, reader);
      addRegion(regionOf(element), isPlainSoFar && !reader.isInRange ? body?.at(-1) : undefined);
      isPlainSoFar = true;
      return true;
    };
    const shortcut: Shortcut = (start, parent, depth) => {
      const { qualified, scope } = parent.tag;
      if (!body || qualified !== 'w:body' || depth !== 2 || !isWord(parent)) return shortcuts.content(start, parent);
      if (reader.isInRange) return start;
      const afterKept = regions.keepFrom(start, scope, addKept);
      const paragraph = afterKept === start ? shortcuts.paragraph(start, scope) : undefined;
      if (!paragraph?.source) return afterKept;
      body.push(paragraph);
      addRegion({ start, end: paragraph.source.end, scope }, paragraph);
      return paragraph.source.end;
    };

    const root = await parseLongXml(text, part, { consume, shortcut, signal: this.signal });
    this.read.set(part, { regions: regions.all, faults: features.faults() });
    return root;
  }
}
