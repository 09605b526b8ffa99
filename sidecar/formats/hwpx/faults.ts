import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import { isTiled } from './grid';
import type { Reading } from './read/context';
import type { Header, ListName } from './read/header';

const PAIRS = [
  ['fieldBegin', 'fieldEnd'],
  ['insertBegin', 'insertEnd'],
  ['deleteBegin', 'deleteEnd'],
] as const;

const PAIRED: ReadonlySet<string> = new Set(PAIRS.flat());

/** The attributes by which an element refers to header entries. */
const REFERENCES: ReadonlyMap<string, [attribute: string, list: ListName][]> = new Map([
  [
    'p',
    [
      ['paraPrIDRef', 'paraProperties'],
      ['styleIDRef', 'styles'],
    ],
  ],
  ['run', [['charPrIDRef', 'charProperties']]],
  ['tc', [['borderFillIDRef', 'borderFills']]],
  ['tbl', [['borderFillIDRef', 'borderFills']]],
  ['insertBegin', [['TcId', 'trackChanges']]],
  ['deleteBegin', [['TcId', 'trackChanges']]],
]);

/** Gathers what Hancom never writes in a section, from its elements as each one ends. */
export class FaultFinder {
  private readonly faults: string[] = [];
  private readonly counts = new Map<string, number>();
  private readonly ids = new Set<string>();
  /** Start tags whose references were found to be sound. */
  private readonly sound = new Set<string>();
  /** Comparing a start tag with the one before is quicker than looking it up. */
  private readonly lastChecked = new Map<string, string>();
  private topParagraphs = 0;
  private hasSetup = false;

  constructor(private readonly reading: Reading) {}

  visit(element: XmlNode, depth: number): void {
    const { name } = element;
    this.checkReferences(element);
    switch (name) {
      case 'p':
        if (depth === 1) this.topParagraphs++;
        if (!element.child('run')) this.faults.push('a paragraph without a run');
        return;
      case 't':
        if (element.children.some((child) => !child.isElement && /[\t\n]/.test(child.open))) {
          this.faults.push('a raw tab or line break in text');
        }
        return;
      case 'secPr':
        if (this.topParagraphs > 0) this.faults.push('page setup after the first paragraph');
        else this.hasSetup = true;
        return;
      case 'img':
        return this.checkPicture(element);
      case 'linesegarray':
        if (element.children.length === 0) this.faults.push('an empty line cache');
        return;
      case 'subList':
        if (!element.child('p')) this.faults.push('a cell or story without a paragraph');
        return;
      case 'tbl':
        if (!isTiled(element, this.reading.areasOf(element)))
          this.faults.push('a table whose cells do not tile its grid');
        return this.checkId(name, element.attribute('id'));
      case 'fieldBegin':
        if (element.attribute('type') === 'MEMO' && (element.number('zorder') ?? -1) < 1)
          this.faults.push('a memo without zorder');
        this.checkId(name, element.attribute('id'));
    }
    if (PAIRED.has(name)) this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  finish(root: XmlNode): string[] {
    const count = (name: string): number => this.counts.get(name) ?? 0;
    const unpaired = PAIRS.flatMap(([begin, end]) =>
      Array.from({ length: Math.abs(count(begin) - count(end)) }, () => `${begin} and ${end} do not pair`),
    );
    const lacksSetup = root.name === 'sec' && !this.hasSetup;
    return [...this.faults, ...unpaired, ...(lacksSetup ? ['no page setup in the first paragraph'] : [])];
  }

  /** A picture that is linked from outside counts too, and so each item counts once. */
  private checkPicture(element: XmlNode): void {
    const item = element.attribute('binaryItemIDRef') ?? '';
    const fault = `the picture ${item} is not in the file`;
    if (!this.reading.files.items.has(item) && !this.faults.includes(fault)) this.faults.push(fault);
  }

  checkId(name: string, id: string | undefined): void {
    const key = `${name} ${id}`;
    if (this.ids.has(key)) this.faults.push(`a repeated id of ${name}`);
    this.ids.add(key);
  }

  /** A split run repeats a bad reference, so each counts once. */
  checkReferences(element: XmlNode): void {
    const references = REFERENCES.get(element.name);
    if (!references || this.lastChecked.get(element.name) === element.open) return;
    this.lastChecked.set(element.name, element.open);
    if (this.sound.has(element.open)) return;
    this.sound.add(element.open);
    for (const [attribute, list] of references) {
      const id = element.attribute(attribute);
      const fault = `${attribute} ${id} names no entry`;
      if (id !== undefined && !this.reading.header.entry(list, id) && !this.faults.includes(fault))
        this.faults.push(fault);
    }
  }
}

export function headerFaults({ root }: Header): string[] {
  return (root.child('refList')?.elements() ?? []).flatMap((list) => {
    const entries = list.elements();
    const ids = entries.flatMap((entry) => entry.attribute('id') ?? []);
    return [
      ...(list.number('itemCnt') === entries.length ? [] : [`itemCnt of ${list.name} is not its length`]),
      ...(new Set(ids).size === ids.length ? [] : [`a repeated id in ${list.name}`]),
    ];
  });
}

/** For a part that has no structure of its own to check. Throws unless XML is well-formed. */
export function checkWellFormed(part: string, text: () => string): string[] {
  if (/\.(xml|hpf|rdf)$/i.test(part)) parseXml(text(), part, { consume: (_, depth) => depth > 0 });
  return [];
}
