import type { XmlNode } from '../xml/node';
import { PlainRuns } from '../xml/shortcuts';

/** Characters that are written as empty elements inside `hp:t`. Hancom spells the last without its second h. */
export const CHARACTER_ELEMENTS: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'],
  ['lineBreak', '\n'],
  ['nbSpace', '\u00a0'],
  ['fwSpace', '\u2007'],
  ['hypen', '\u00ad'],
  ['hyphen', '\u00ad'],
]);

export const TRACKING_MARKS: ReadonlySet<string> = new Set(['insertBegin', 'insertEnd', 'deleteBegin', 'deleteEnd']);

/** Controls that show in the line. All the others take no room. */
const VISIBLE_CONTROLS: ReadonlySet<string> = new Set(['footNote', 'endNote', 'autoNum']);

/**
 * One thing in a paragraph. Reader and writer count positions by the same items: text by its length,
 * objects and markers as 1, and tracking marks and the page setup as nothing.
 */
export interface RunItem {
  kind: 'text' | 'object' | 'marker' | 'tracking' | 'setup';
  /** A child of an `hp:t`, of an `hp:ctrl` or of the run itself. */
  node: XmlNode;
  run: XmlNode;
  /** Empty but for text. */
  text: string;
}

export function itemsOf(paragraph: XmlNode): RunItem[] {
  const items: RunItem[] = [];
  for (const run of paragraph.children) {
    if (run instanceof PlainRuns) addPlainItems(items, run);
    if (run.name !== 'run') continue;
    for (const child of run.children) {
      if (child.name === 't') {
        for (const node of child.children) addTextItem(items, node, run);
      } else if (child.name === 'ctrl') {
        for (const node of child.elements()) items.push({ kind: controlKind(node, child), node, run, text: '' });
      } else if (child.isElement) {
        items.push({ kind: runChildKind(child), node: child, run, text: '' });
      }
    }
  }
  return items;
}

export function lengthOf({ kind, text }: RunItem): number {
  if (kind === 'text') return text.length;
  return kind === 'object' || kind === 'marker' ? 1 : 0;
}

function addPlainItems(items: RunItem[], { runs }: PlainRuns): void {
  for (const { like, text } of runs) if (text !== '') items.push({ kind: 'text', node: like, run: like, text });
}

function addTextItem(items: RunItem[], node: XmlNode, run: XmlNode): void {
  const text = node.isElement ? CHARACTER_ELEMENTS.get(node.name) : node.text();
  if (text === undefined)
    items.push({ kind: TRACKING_MARKS.has(node.name) ? 'tracking' : 'marker', node, run, text: '' });
  else if (text !== '') items.push({ kind: 'text', node, run, text });
}

function controlKind(control: XmlNode, holder: XmlNode): RunItem['kind'] {
  const isBesideSetup = (): boolean => [holder.sibling(-1), holder.sibling(1)].some((each) => each?.name === 'secPr');
  if (control.name === 'colPr' && isBesideSetup()) return 'setup';
  return VISIBLE_CONTROLS.has(control.name) ? 'object' : 'marker';
}

function runChildKind({ name }: XmlNode): RunItem['kind'] {
  if (name === 'secPr') return 'setup';
  if (TRACKING_MARKS.has(name)) return 'tracking';
  return name.startsWith('markpen') ? 'marker' : 'object';
}
