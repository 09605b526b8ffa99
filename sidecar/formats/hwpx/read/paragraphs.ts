import { type Inline, type Paragraph, PLAIN_TEXT, type RevisionMark, type TextStyle } from '../../../model/document';
import { appendText } from '../../../model/document/text';
import { shownText } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { type RunItem, itemsOf } from '../items';
import { colorOf, isOn } from '../units';
import type { Reading } from './context';
import { readMarker } from './markers';
import { readObject } from './objects';
import { highlightName } from './text-style';

const IN_LONG_CHANGE = 'it lies in a tracked change that runs over several paragraphs';

/** Reads the paragraphs of one list in order: a tracked change or a highlighter may run on from one into the next. */
export class ParagraphReader {
  private inserted: RevisionMark | undefined;
  private deleted: RevisionMark | undefined;
  private highlighter: string | undefined;

  constructor(private readonly reading: Reading) {}

  /** A tracked change or a highlighter runs on into the next paragraph. */
  get isInRange(): boolean {
    return (this.inserted ?? this.deleted ?? this.highlighter) !== undefined;
  }

  read(node: XmlNode): Paragraph {
    const { reading } = this;
    const firstRun = firstTextRun(node);
    const paragraph: Paragraph = {
      type: 'paragraph',
      id: '',
      inlines: [],
      style: reading.paragraphStyle(node),
      emptyStyle: firstRun ? reading.textStyle(firstRun) : PLAIN_TEXT,
      source: reading.sourceOf(node),
    };
    const startsInChange = Boolean(this.inserted ?? this.deleted);
    // A copy takes no more room than it needs.
    paragraph.inlines = this.inlinesOf(node, paragraph).slice();
    if (this.inserted) paragraph.inserted = this.overEnd(this.inserted);
    if (this.deleted) paragraph.deleted = this.overEnd(this.deleted);
    if (startsInChange || this.inserted || this.deleted) paragraph.locked = IN_LONG_CHANGE;
    return paragraph;
  }

  private inlinesOf(node: XmlNode, paragraph: Paragraph): Inline[] {
    const inlines: Inline[] = [];
    const items = itemsOf(node);
    for (const item of items) {
      if (item.kind === 'text') this.addText(inlines, item);
      else if (item.kind === 'tracking') this.track(item.node, paragraph);
      else if (item.kind === 'object') inlines.push(this.tracked(readObject(this.reading, item)));
      else if (item.kind === 'marker') inlines.push(this.marker(item, items));
    }
    return inlines;
  }

  private addText(inlines: Inline[], { run, text }: RunItem): void {
    const style = this.highlighted(this.reading.textStyle(run));
    appendText(inlines, shownText(text, style.look), style, this.inserted, this.deleted);
  }

  private marker(item: RunItem, items: readonly RunItem[]): Inline {
    if (item.node.name === 'markpenBegin') this.highlighter = colorOf(item.node.attribute('color'));
    if (item.node.name === 'markpenEnd') this.highlighter = undefined;
    const marker = readMarker(this.reading, item, items);
    return marker.kind === 'field' || marker.kind === 'link' ? this.tracked(marker) : marker;
  }

  private highlighted(style: TextStyle): TextStyle {
    return this.highlighter ? { ...style, look: { ...style.look, highlight: highlightName(this.highlighter) } } : style;
  }

  private tracked<Kind extends Inline>(inline: Kind): Kind {
    if (this.inserted) inline.inserted = this.inserted;
    if (this.deleted) inline.deleted = this.deleted;
    return inline;
  }

  private track(node: XmlNode, paragraph: Paragraph): void {
    const { header, trackedRanges, part } = this.reading;
    const state = node.name.startsWith('insert') ? 'inserted' : 'deleted';
    if (node.name.endsWith('Begin')) {
      const id = this.markId(node);
      trackedRanges.set(id, { part, isInsertion: state === 'inserted', begin: node.start });
      this[state] = { id, ...header.change(node.attribute('TcId')), source: this.reading.sourceOf(node) };
      return;
    }
    const mark = this[state];
    const range = mark && trackedRanges.get(mark.id);
    if (range) range.end = node.start;
    if (mark && isOn(node.attribute('paraend'))) paragraph[state] = this.overEnd(mark);
    this[state] = undefined;
  }

  /** From the mark's own `Id`, which stays the same when others are added before it. */
  private markId(node: XmlNode): string {
    const { reading } = this;
    const stated = Math.trunc(node.number('Id') ?? 0);
    const isUsable = stated > 0 && stated < 2 ** 31 && !reading.trackedRanges.has(`r${stated}`);
    const number = isUsable ? stated : reading.lastMarkId + 1;
    reading.lastMarkId = Math.max(reading.lastMarkId, number);
    return `r${number}`;
  }

  private overEnd(mark: RevisionMark): RevisionMark {
    const range = this.reading.trackedRanges.get(mark.id);
    if (range) range.joinsParagraphs = true;
    return mark;
  }
}

export function readParagraphs(reading: Reading, list: XmlNode | undefined): Paragraph[] {
  const reader = new ParagraphReader(reading);
  return (list?.elements('p') ?? []).map((node) => reader.read(node));
}

/** The run that gives an empty paragraph its formatting. One that only holds the page setup comes last. */
export function firstTextRun(paragraph: XmlNode): XmlNode | undefined {
  return paragraph.children.find(isTextRun) ?? paragraph.child('run');
}

function isTextRun(node: XmlNode): boolean {
  return node.name === 'run' && (node.child('secPr') === undefined || node.child('t') !== undefined);
}
