import type { XmlNode } from '../xml/node';
import type { WordFile } from './read';
import { isStructural } from './read/controls';
import { WRAPPERS } from './vocabulary';

const PROPERTY_STORES: Record<string, string> = {
  '{6C3C8BC8-F283-45AE-878A-BAB7291924A1}': 'core-properties',
  '{6668398D-A668-4E3E-A5EB-62B293D839F1}': 'extended-properties',
};

const STEP = /^(@?[\p{L}\p{N}_.-]+)(?:\[(\d+)\])?$/u;

/** The part that holds the data of a control's `storeItemID`. */
export function boundPart({ source, main }: Pick<WordFile, 'source' | 'main'>, store: string): string | undefined {
  const id = store.toUpperCase();
  if (Object.hasOwn(PROPERTY_STORES, id)) return source.related('', PROPERTY_STORES[id] ?? '')[0];
  const holdsStore = (part: string): boolean => source.archive.text(part).toUpperCase().includes(id);
  return source.related(main, 'customXml').find((item) => source.related(item, 'customXmlProps').some(holdsStore));
}

/** Whether the path is of the kind that Word writes: steps from the root, by name and number. */
export function isSimplePath(path: string): boolean {
  return path.startsWith('/') && stepsOf(path).every((step) => STEP.test(step));
}

/** The element, or its attribute, that a simple path without prefixes leads to. */
export function boundNode(root: XmlNode, path: string): { element: XmlNode; attribute?: string } | undefined {
  let element: XmlNode | undefined;
  for (const step of stepsOf(path)) {
    const [, name = '', index = '1'] = STEP.exec(step) ?? [];
    if (element && name.startsWith('@')) {
      const attribute = element
        .attributes()
        .find(([qualified]) => qualified.replace(/^.*:/, '') === name.slice(1))?.[0];
      return attribute ? { element, attribute } : undefined;
    }
    element = (element ? element.elements(name) : [root].filter((each) => each.name === name))[Number(index) - 1];
    if (!element) return undefined;
  }
  return element && element.elements().length === 0 ? { element } : undefined;
}

/** The controls around a revision of text that a person fills, whose state a rejection must bring in line. */
export function controlsShowing(revision: XmlNode): XmlNode[] {
  if (!WRAPPERS.has(revision.name) || revision.parent?.name.endsWith('Pr')) return [];
  const controls: XmlNode[] = [];
  for (let outer = revision.parent; outer && outer.name !== 'txbxContent'; outer = outer.parent) {
    if (outer.name === 'sdt' && !isStructural(outer)) controls.push(outer);
  }
  return controls;
}

function stepsOf(path: string): string[] {
  return path.split('/').slice(1);
}
