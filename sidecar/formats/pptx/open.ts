import type { Document, Placeholder, Protection, Story } from '../../model/document';
import { textOf } from '../../model/document/text';
import { combined } from '../../model/operations/together';
import { present, Refusal } from '../../model/refusal';
import type { Format, OpenedFile, RawFile } from '../format';
import { Package } from '../opc/package';
import { pause } from '../pause';
import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import { SlideChecks } from './assess';
import { slidesCleaner } from './clean';
import { operations } from './operations';
import { hide, readShapeTree, type SlideContext } from './read-shapes';
import { SlideWriter } from './write';

const LONGEST_TITLE = 60;

export async function openPresentation(format: Format, raw: RawFile, signal?: AbortSignal): Promise<OpenedFile> {
  const archive = present(raw.archive, 'archive');
  const source = new Package(archive);
  const document = await new PresentationReader(source).read(signal);
  const checks = new SlideChecks(archive, document);
  return {
    format,
    raw,
    document,
    parts: archive,
    assess: (operation) => operations.assess(checks, operation),
    async write(given) {
      const writer = new SlideWriter(source, document, format.capabilities);
      operations.write(writer, combined(document, given));
      return writer.toBuffer();
    },
    bookkeeping: (given, mode) => operations.allowances(checks, given, mode),
    faults: (part) => faultsOf(parseXml(archive.text(part), part)),
    media: (name) => source.media(name),
    cleaner: slidesCleaner(source),
  };
}

class PresentationReader {
  private readonly main: string;
  private readonly presentation: XmlNode;
  private readonly unmodeled: Record<string, number> = {};
  /** Layouts and masters, which many slides share. */
  private readonly shared = new Map<string, XmlNode>();

  constructor(private readonly source: Package) {
    this.main = present(source.mainPart(), 'main part');
    this.presentation = this.parse(this.main);
  }

  async read(signal?: AbortSignal): Promise<Document> {
    const { source, main } = this;
    const slides = (this.presentation.child('sldIdLst')?.elements('sldId') ?? []).map((entry, index) => {
      const id = entry.attributes().find(([name]) => name.endsWith(':id'))?.[1];
      const part = source.relationship(main, id)?.part;
      if (!part) throw new Refusal('damaged_document', `The presentation is damaged: slide ${index + 1} is missing.`);
      return part;
    });
    const seen = new Set<string>();
    const isNew = (part: string): boolean => seen.size < seen.add(part).size;
    const stories: Story[] = [];
    for (const [index, part] of slides.entries()) {
      await pause(signal);
      const notes = source.related(part, 'notesSlide').slice(0, 1).filter(isNew);
      if (isNew(part)) stories.push(this.slide(part, index + 1), ...notes.map((each) => this.notes(each, index + 1)));
    }
    if (source.related(main, 'vbaProject').length > 0) this.count('macros');
    const { unmodeled } = this;
    return {
      stories,
      comments: [],
      unmodeled,
      tracksChanges: false,
      pageCount: slides.length,
      protection: this.protection(),
    };
  }

  private slide(part: string, number: number): Story {
    const root = this.parse(part);
    const [layout] = this.source.related(part, 'slideLayout');
    const [master] = layout ? this.source.related(layout, 'slideMaster') : [];
    const placeholders: Placeholder[] = [];
    const blocks = readShapeTree(root.child('cSld', 'spTree'), {
      ...this.contextOf(part, layout, master),
      placeholders,
    });
    if (root.child('timing')?.descendants('spTgt').length) this.count('slides with animations');
    if (this.source.related(part, 'comments').length > 0) this.count('slides with comments');

    const [first] = blocks;
    const heading = first?.type === 'paragraph' && first.style.look.headingLevel ? textOf(first) : '';
    const hidden = /^(0|false)$/.test(root.attribute('show') ?? '') ? ' (hidden)' : '';
    if (hidden) hide(blocks);
    const short = Array.from(heading.replace(/\s+/g, ' ').trim()).slice(0, LONGEST_TITLE).join('');
    return {
      kind: 'body',
      name: `slide${number}`,
      title: `Slide ${number}${hidden}${short && `: ${short}`}`,
      blocks,
      placeholders,
    };
  }

  private notes(part: string, number: number): Story {
    const context = { ...this.contextOf(part, undefined, this.source.related(part, 'notesMaster')[0]), isNotes: true };
    const blocks = readShapeTree(this.parse(part).child('cSld', 'spTree'), context);
    return { kind: 'notes', name: `notes${number}`, title: `Notes of slide ${number}`, blocks };
  }

  private contextOf(part: string, layout: string | undefined, master: string | undefined): SlideContext {
    return {
      part,
      isNotes: false,
      ancestors: { layout: this.sharedRoot(layout), master: this.sharedRoot(master), presentation: this.presentation },
      count: (feature) => this.count(feature),
      rootOf: (name) => this.parse(name),
      relationship: (id) => this.source.relationship(part, id),
    };
  }

  private protection(): Protection | undefined {
    if (this.source.related('', 'origin').length > 0) {
      return { allows: 'nothing', reason: 'digitally signed, and any edit would break the signature' };
    }
    return (
      this.presentation.child('modifyVerifier') && { allows: 'nothing', reason: 'protected by a password to modify' }
    );
  }

  private sharedRoot(part: string | undefined): XmlNode | undefined {
    if (part && !this.shared.has(part)) this.shared.set(part, this.parse(part));
    return this.shared.get(part ?? '');
  }

  private parse(part: string): XmlNode {
    return parseXml(this.source.archive.text(part), part);
  }

  private count(feature: string): void {
    this.unmodeled[feature] = (this.unmodeled[feature] ?? 0) + 1;
  }
}

/** The faults that editing text could cause, and that make PowerPoint offer a repair. */
function faultsOf(root: XmlNode): string[] {
  return root.descendants('txBody', 'tbl', 'p', 'r').flatMap((node) => {
    const names = node.elements().map(({ name }) => name);
    if (!node.namespace.endsWith('main')) return [];
    if (node.name === 'txBody') return names.includes('p') ? [] : ['a text body without a paragraph'];
    if (node.name === 'tbl') return names.includes('tr') ? [] : ['a table without a row'];
    if (node.name === 'r') return /^(rPr,)?t$/.test(names.join()) ? [] : ['a run without exactly one text'];
    const isOrdered = names.lastIndexOf('pPr') <= 0 && !names.slice(0, -1).includes('endParaRPr');
    return isOrdered ? [] : ["a paragraph's properties out of place"];
  });
}
