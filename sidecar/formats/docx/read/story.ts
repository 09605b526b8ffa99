import {
  ANY,
  type Block,
  type ObjectInline,
  type Paragraph,
  PLAIN_TEXT,
  type RevisionMark,
  type Story,
} from '../../../model/document';
import { formatNumber } from '../../../model/numbering/number-formats';
import type { Package } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { Exemplar } from '../../xml/shortcuts';
import { fingerprint, signature } from '../../xml/signature';
import { sourceOf } from '../../xml/source';
import { isWord } from '../values';
import { REVISION_RANGE, REVISIONS, WRAPPERS } from '../vocabulary';
import type { BoundValues } from './bound-values';
import { controlName, isContentLocked, readControl } from './controls';
import { textBoxFill } from './fills';
import { FormattingReader } from './formatting';
import { InlineReader, type OpenField } from './inlines';
import { MarkRegister } from './marks';
import { textBoxesOf } from './objects';
import type { StyleSheet } from './styles';
import type { CellInheritance } from './table-look';
import { readTable } from './tables';
import { pairTwins } from './twins';

/** What the readers of all parts share. */
export interface Reading {
  source: Package;
  styles: StyleSheet;
  marks: MarkRegister;
  values: BoundValues;
  /** The theme's `a:clrScheme`. */
  colors: XmlNode | undefined;
  /** Those that no mark in the text has taken yet, by kind and id. */
  notes: Map<string, Story>;
  unmodeled: Record<string, number>;
  /** Whether ranges that everyone may edit count. */
  hasPermissions: boolean;
}

/** What the elements around a block mean for it. */
export interface Surroundings {
  wrapper?: number;
  locked?: string;
  /** The nearest content control, until a paragraph takes it. */
  control?: { element: XmlNode; isTaken: boolean };
  cell?: CellInheritance;
}

/** Reads the blocks of one part, in reading order. */
export class StoryReader {
  readonly formatting: FormattingReader;
  marks: MarkRegister;
  private fields: OpenField[] = [];
  private readonly permissions = new Set<string | undefined>();
  private readonly noteCounts: Record<string, number> = {};
  private wrappers = 0;
  private links: Map<string, string> | undefined;

  constructor(
    readonly reading: Reading,
    readonly part: string,
  ) {
    this.marks = reading.marks;
    this.formatting = new FormattingReader(part, reading.source.archive.text(part), reading.styles, () => this.marks);
  }

  get isPermitted(): boolean {
    return this.permissions.size > 0;
  }

  /** Inside a field or a permitted range, either of which marks the paragraphs in it. */
  get isInRange(): boolean {
    return this.fields.length > 0 || this.isPermitted;
  }

  /** While the second copy of a text box is read, which counts for nothing. */
  private get isShadow(): boolean {
    return this.marks !== this.reading.marks;
  }

  markOf(element: XmlNode): RevisionMark {
    return this.marks.markOf(this.part, element);
  }

  marksInside(element: XmlNode | undefined): RevisionMark[] | undefined {
    if (!element || element.children.length === 0) return undefined;
    const marks = this.marks.marksInside(this.part, element);
    return marks.length > 0 ? marks : undefined;
  }

  countUnmodeled(name: string): void {
    if (!this.isShadow) this.reading.unmodeled[name] = (this.reading.unmodeled[name] ?? 0) + 1;
  }

  linkOf(link: XmlNode): string {
    this.links ??= new Map(this.reading.source.relationships(this.part).map(({ id, target }) => [id, target]));
    const anchor = link.attribute('anchor');
    return (this.links.get(link.attribute('id') ?? '') ?? '') + (anchor ? `#${anchor}` : '');
  }

  /** Follows the ranges that start and end between blocks or inside them. */
  passMarker(element: XmlNode): void {
    const { name } = element;
    if (REVISION_RANGE.test(name)) this.marks.passRange(this.part, element);
    else if (name === 'permEnd') this.permissions.delete(element.attribute('id'));
    else if (name === 'permStart' && this.reading.hasPermissions && element.attribute('edGrp') === 'everyone')
      this.permissions.add(element.attribute('id'));
  }

  takeNote(kind: string, reference: XmlNode): Pick<ObjectInline, 'caption' | 'stories'> {
    const key = `${kind} ${reference.attribute('id')}`;
    const note = this.isShadow ? undefined : this.reading.notes.get(key);
    if (!note) return {};
    this.reading.notes.delete(key);
    if (reference.attribute('customMarkFollows')) return { caption: '', stories: [note] };
    const number = (this.noteCounts[kind] ?? 0) + 1;
    this.noteCounts[kind] = number;
    return { caption: formatNumber(number, kind === 'endnote' ? 'lowerRoman' : 'decimal'), stories: [note] };
  }

  textBoxes(object: XmlNode): Story[] {
    const [outerFields, outerMarks] = [this.fields, this.marks];
    const stories = textBoxesOf(object).map(({ content, twin, isUnpaired }): Story => {
      this.fields = [];
      const blocks = this.blocksIn(content, {});
      if (twin || isUnpaired) {
        [this.fields, this.marks] = [[], new MarkRegister()];
        pairTwins(blocks, twin && !isUnpaired ? this.blocksIn(twin, {}) : undefined);
        this.marks = outerMarks;
        if (twin) this.pairRevisions(content, twin);
      }
      return { kind: 'textbox', name: 'textbox', blocks, fill: textBoxFill(content, this.reading.colors) };
    });
    this.fields = outerFields;
    return stories;
  }

  blocksIn(container: XmlNode, around: Surroundings, blocks: Block[] = []): Block[] {
    for (const child of container.children) this.add(child, around, blocks);
    return blocks;
  }

  add(element: XmlNode, around: Surroundings, blocks: Block[]): void {
    const { name } = element;
    if (name === 'p' && isWord(element)) blocks.push(this.paragraph(element, around));
    else if (name === 'tbl') blocks.push(readTable(this, element, around));
    else if (name === 'sdt') this.control(element, around, blocks);
    else if (name === 'customXml') this.blocksIn(element, { ...around, wrapper: ++this.wrappers }, blocks);
    else if (name === 'altChunk') blocks.push(this.foreignContent(element));
    else if (name === 'AlternateContent' || WRAPPERS.has(name)) {
      const content = name === 'AlternateContent' ? (element.elements()[0] ?? element) : element;
      this.blocksIn(
        content,
        { ...around, wrapper: ++this.wrappers, locked: 'it stands in markup that Word does not write' },
        blocks,
      );
    } else if (element.isElement) this.passMarker(element);
  }

  /** Reads what a control around blocks, rows or cells holds, and returns the revisions of its tags. */
  inControl(
    element: XmlNode,
    around: Surroundings,
    read: (content: XmlNode, inner: Surroundings) => void,
  ): RevisionMark[] {
    const name = controlName(element);
    const locked = isContentLocked(element)
      ? `it is in the locked content control${name ? ` "${name}"` : ''}`
      : undefined;
    const tracking = this.marks.openControl(this.part, element);
    const content = element.child('sdtContent');
    if (content)
      read(content, { ...around, locked, control: content.child('tr') ? undefined : { element, isTaken: false } });
    this.marks.closeControl(tracking);
    return [tracking.inserted, tracking.deleted].filter((mark) => mark !== undefined);
  }

  private control(element: XmlNode, around: Surroundings, blocks: Block[]): void {
    const first = blocks.length;
    const marks = this.inControl(element, around, (content, inner) =>
      this.blocksIn(content, { ...inner, wrapper: ++this.wrappers }, blocks),
    );
    const block = blocks[first];
    if (block && marks.length > 0) block.innerRevisions = [...(block.innerRevisions ?? []), ...marks];
  }

  private paragraph(element: XmlNode, around: Surroundings): Paragraph {
    const properties = element.child('pPr');
    const formatting = this.formatting.paragraph(properties, around.cell);
    const [enclosingField] = this.fields;
    const reader = new InlineReader(this, formatting, this.fields);
    const { style, emptyStyle } = formatting;
    const paragraph: Paragraph = {
      type: 'paragraph',
      id: '',
      inlines: reader.read(element),
      style,
      emptyStyle,
      source: sourceOf(this.part, element),
    };
    if (properties && !(properties instanceof Exemplar)) this.readEnd(properties, paragraph);
    if (around.wrapper !== undefined) paragraph.wrapper = around.wrapper;
    if (around.locked) paragraph.locked = around.locked;
    if (reader.isPermitted ?? this.isPermitted) paragraph.unprotected = true;
    if (enclosingField && this.fields[0] === enclosingField) paragraph.field = { kind: 'computed' };

    const { control } = around;
    const field =
      control && readControl(control.element, this.reading.values, (own) => this.formatting.run(own, formatting));
    if (!control || !field) return paragraph;
    const isAlone = control.element
      .descendants('p')
      .every((each) => each === element || each.ancestor('txbxContent')?.ancestor('p') === element);
    if (!isAlone && field.binding) paragraph.locked ??= 'it is one of several paragraphs that show a stored value';
    else if (isAlone || (field.showsPrompt && !control.isTaken)) paragraph.field = field;
    else if (field.showsPrompt)
      paragraph.locked ??= "it is part of a control's prompt, which is filled from its first paragraph";
    control.isTaken = true;
    return paragraph;
  }

  private readEnd(properties: XmlNode, paragraph: Paragraph): void {
    for (const child of properties.children) {
      if (child.name === 'sectPr') paragraph.sectionBreak = fingerprint(signature(child));
      const inside = child.name === 'sectPr' || child.name === 'numPr' ? this.marksInside(child) : undefined;
      if (inside) paragraph.innerRevisions = [...(paragraph.innerRevisions ?? []), ...inside];
      if (child.name !== 'rPr') continue;
      const [inserted, deleted] = [
        child.child('moveTo') ?? child.child('ins'),
        child.child('moveFrom') ?? child.child('del'),
      ];
      if (inserted) paragraph.inserted = this.markOf(inserted);
      if (deleted) paragraph.deleted = this.markOf(deleted);
    }
  }

  private foreignContent(element: XmlNode): Paragraph {
    this.countUnmodeled('embedded documents');
    const object: ObjectInline = {
      type: 'object',
      kind: 'embedded document',
      content: signature(element),
      style: { ...PLAIN_TEXT, rest: ANY },
    };
    const locked = 'it is another document, which Word merges in when it opens this one';
    const source = sourceOf(this.part, element);
    return {
      type: 'paragraph',
      id: '',
      inlines: [object],
      style: { format: {}, rest: '', look: {} },
      emptyStyle: PLAIN_TEXT,
      wrapper: ++this.wrappers,
      locked,
      source,
    };
  }

  private pairRevisions(content: XmlNode, twin: XmlNode): void {
    const others = twin.descendants(...REVISIONS);
    for (const [index, element] of content.descendants(...REVISIONS).entries()) {
      const [sites, other] = [this.marks.sites.get(this.marks.knownMark(element)?.id ?? ''), others[index]];
      if (sites && other?.name === element.name) sites.twin = sourceOf(this.part, other);
    }
  }
}
