import { cached } from '../../../model/cached';
import type { Cell, Paragraph, Source, Table } from '../../../model/document';
import { type Place, placesOf } from '../../../model/document/places';
import { present } from '../../../model/refusal';
import { PartDraft } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import type { ReadFile } from '../read';
import { HeaderDraft } from './header-draft';
import { type Entry, LineDraft, type Tracking } from './line-draft';
import { type Formatting, fieldMarkup, linesMarkup, memoParameters } from './markup';
import { type MarkIds, printLine } from './print-line';

const FIRST_OBJECT_ID = 1_900_000_000;

/** One save in the making: the parts that it has opened, and the ids that it has given out. */
export class DocumentDraft implements MarkIds {
  readonly header: HeaderDraft;
  readonly lines = new Map<XmlNode, LineDraft>();
  private readonly parts = new Map<string, PartDraft>();
  private objectId = FIRST_OBJECT_ID;
  private markId: number;
  private memoNumber: number;
  private zOrder: number;

  constructor(
    readonly file: ReadFile,
    private readonly date: string,
    /** What this save decides of the file's own revision marks, by id. */
    readonly decisions: ReadonlyMap<string, 'accept' | 'reject'>,
  ) {
    const { lastMarkId, lastMemoNumber, topZOrder, header } = file.reading;
    this.header = new HeaderDraft(header);
    // Hancom gives a mark the id of its header entry, so new ones count on from both.
    this.markId = Math.max(lastMarkId, header.entries('trackChanges').size);
    this.memoNumber = lastMemoNumber;
    this.zOrder = topZOrder;
  }

  place(id: string): Place {
    return present(placesOf(this.file.document).get(id), `block ${id}`);
  }

  paragraph(id: string): Paragraph {
    const { node } = this.place(id);
    return present(node.type === 'paragraph' ? node : undefined, `paragraph ${id}`);
  }

  elementOf({ source }: Paragraph | Table | Cell): XmlNode {
    return this.elementAt(present(source, 'source'));
  }

  elementAt({ part, start }: Pick<Source, 'part' | 'start'>): XmlNode {
    const { reading, regions } = this.file;
    const open = (): PartDraft => new PartDraft(reading.files.archive.text(part), present(regions.get(part), part));
    return cached(this.parts, part, open).elementAt(start);
  }

  /** The paragraph taken apart. It will be printed again, without its line cache. */
  line(node: XmlNode, paragraph?: Paragraph): LineDraft {
    return cached(this.lines, node, () => new LineDraft(node, paragraph));
  }

  lineOf(paragraph: Paragraph): LineDraft {
    return this.line(this.elementOf(paragraph), paragraph);
  }

  /** Whether the entry is deleted by this save, or by a change in the file that this save does not reject. */
  staysDeleted({ tracking, inline }: Entry): boolean {
    return tracking.delete !== undefined && this.decisions.get(inline?.deleted?.id ?? '') !== 'reject';
  }

  /** What a style gives; the first style of a file is its plain one. */
  formattingOf(style = this.file.reading.header.entry('styles', '0')): Formatting {
    const reference = (name: string): string => style?.attribute(name) ?? '0';
    return { paraPr: reference('paraPrIDRef'), style: reference('id'), charPr: reference('charPrIDRef') };
  }

  newMemo(text: string, author: string): { begin: string; end: string } {
    const number = ++this.memoNumber;
    const paragraphs = linesMarkup(this.formattingOf(this.file.reading.header.styleNamed('메모', 'Memo')), text);
    const parameters = memoParameters(number, author, this.date);
    return fieldMarkup({ id: this.nextObjectId(), type: 'MEMO', parameters, memo: { zOrder: number, paragraphs } });
  }

  nextObjectId(): number {
    do this.objectId++;
    while (this.file.reading.objectIds.has(this.objectId));
    return this.objectId;
  }

  nextZOrder(): number {
    return ++this.zOrder;
  }

  nextMarkId(): number {
    return ++this.markId;
  }

  addChange(kind: keyof Tracking, author: string): string {
    return this.header.addChange(kind === 'insert' ? 'Insert' : 'Delete', author, this.date);
  }

  /** The new text of each part that changed. */
  finish(): Map<string, string> {
    for (const line of this.lines.values()) printLine(line, this);
    const texts = new Map([...this.parts].map(([name, part]) => [name, part.toString()]));
    if (this.header.isChanged) texts.set(this.file.reading.files.header, this.header.toString());
    const { archive } = this.file.reading.files;
    return new Map([...texts].filter(([name, text]) => text !== archive.text(name)));
  }
}
