import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { isWord } from '../values';
import { BLOCKS, names, REVISIONS } from '../vocabulary';

const PAIRS = [
  ['bookmarkStart', 'bookmarkEnd'],
  ['commentRangeStart', 'commentRangeEnd'],
  ['begin', 'end'],
] as const;
const PARAGRAPH_ID = /paraId="([^"]*)"/;
const RELATIONSHIP_ID = /\sr:(?:id|embed)="([^"]+)"/;

const RANGE_STARTS = names(
  'bookmarkStart commentRangeStart permStart moveFromRangeStart moveToRangeStart customXmlInsRangeStart customXmlDelRangeStart',
);

/** The names of all the elements that the counter looks at. */
export const COUNTED: ReadonlySet<string> = new Set([
  ...names('t instrText delText delInstrText p tc txbxContent tr tbl fldChar bookmarkEnd commentRangeEnd'),
  ...names('hyperlink blip imagedata chart'),
  ...RANGE_STARTS,
  ...REVISIONS,
]);

/** Counts a part's faults of structure as its elements are scanned, each when it ends. */
export class FeatureCounter {
  private readonly counts = new Map<string, number>();
  private readonly paragraphIds: number[] = [];
  private idsTaken = 0;
  private readonly revisionIds = new Set<number>();
  private readonly found: string[] = [];
  /** A split run repeats its faults, so these count once. */
  private readonly kinds = new Set<string>();

  constructor(
    private readonly usedIds: Set<number>,
    private readonly hasRelationship: (id: string) => boolean,
  ) {}

  faults(): string[] {
    const unpaired = PAIRS.flatMap(([start, end]) => {
      const surplus = Math.abs((this.counts.get(start) ?? 0) - (this.counts.get(end) ?? 0));
      return Array<string>(surplus).fill(`${start} and ${end} do not pair up`);
    });
    const repeats = this.paragraphIds.length - new Set(this.paragraphIds).size;
    return [...this.found, ...Array<string>(repeats).fill('a repeated paraId'), ...this.kinds, ...unpaired];
  }

  take(element: XmlNode): void {
    if (!COUNTED.has(element.name)) return;
    switch (element.name) {
      case 't':
      case 'instrText':
      case 'delText':
      case 'delInstrText':
        return this.text(element);
      case 'p':
        return this.paragraph(element);
      case 'tc':
      case 'txbxContent':
        if (!endsInParagraph(element)) this.found.push(`${element.name} does not end in a paragraph`);
        return;
      case 'tr':
      case 'tbl':
        if (isWord(element) && partsOf(element, element.name === 'tr' ? 'tc' : 'tr').length === 0)
          this.found.push(`an empty ${element.name}`);
        return;
      case 'fldChar':
        return this.count(element.attribute('fldCharType') ?? '');
      case 'bookmarkEnd':
      case 'commentRangeEnd':
        return this.count(element.name);
      case 'hyperlink':
      case 'blip':
      case 'imagedata':
      case 'chart':
        return this.reference(element);
      default:
        if (!RANGE_STARTS.has(element.name)) return this.revision(element);
        this.usedIds.add(element.number('id') ?? 0);
        this.count(element.name);
    }
  }

  /** All that there is to count of a paragraph that was read without nodes. */
  paragraphId(digits = ''): void {
    const id = Number.parseInt(digits, 16);
    if (!Number.isNaN(id)) this.paragraphIds.push(id);
  }

  /** Those of the block that was read last. */
  newParagraphIds(): number[] {
    const ids = this.paragraphIds.slice(this.idsTaken);
    this.idsTaken = this.paragraphIds.length;
    return ids;
  }

  /** All that there is to count of a block that was kept. */
  keptBlock(paragraphIds: readonly number[]): void {
    for (const id of paragraphIds) this.paragraphIds.push(id);
    this.idsTaken = this.paragraphIds.length;
  }

  private count(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  private text(element: XmlNode): void {
    if (!isWord(element)) return;
    let holder = element.parent;
    while (holder && holder.name !== 'del' && holder.name !== 'p') holder = holder.parent;
    if ((holder?.name === 'del') !== element.name.startsWith('del'))
      this.kinds.add(`${element.name} on the wrong side of a deletion`);
    const text = element.children[0]?.open ?? '';
    const hasEdgeSpace = text.startsWith(' ') || text.endsWith(' ');
    if (hasEdgeSpace && !element.open.includes('preserve')) this.kinds.add('an edge space without xml:space');
  }

  private paragraph(element: XmlNode): void {
    this.paragraphId(PARAGRAPH_ID.exec(element.open)?.[1]);
    const properties = element.child('pPr');
    if (properties && element.children.find((child) => child.isElement) !== properties)
      this.found.push('pPr is not first');
  }

  private revision(element: XmlNode): void {
    const id = element.number('id') ?? 0;
    if (this.revisionIds.has(id)) this.found.push('a repeated revision id');
    this.revisionIds.add(id);
    this.usedIds.add(id);
  }

  private reference(element: XmlNode): void {
    const id = RELATIONSHIP_ID.exec(element.open)?.[1];
    if (id !== undefined && !this.hasRelationship(id)) this.found.push(`no relationship ${id}`);
  }
}

function endsInParagraph(container: XmlNode): boolean {
  const last = container.children.findLast((child) => BLOCKS.has(child.name));
  if (last?.name === 'sdt' || last?.name === 'customXml') return endsInParagraph(last.child('sdtContent') ?? last);
  return last !== undefined && last.name !== 'tbl';
}
