import { Refusal } from '../../model/refusal';
import { ATTRIBUTE, type XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';

// The rules of ooxml-canon/1 that need a tree. A part that is not well-formed is left as it is.

export const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const EXCEL_EXTENSION = 'http://schemas.microsoft.com/office/spreadsheetml/2010/11/ac';
const SEPARATORS = ['separator', 'continuationSeparator'];

function isW(node: XmlNode, ...names: string[]): boolean {
  return node.namespace === W && names.includes(node.name);
}

function elementsOf(text: string): XmlNode[] {
  try {
    const root = parseXml(text, 'the part');
    return [root, ...root.descendants()];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The stretches are in order, and none overlaps another. */
function rewrite(text: string, stretches: { start: number; end: number; replacement?: string }[]): string {
  let result = '';
  let at = 0;
  for (const { start, end, replacement = '' } of stretches) {
    result += text.slice(at, start) + replacement;
    at = end;
  }
  return result + text.slice(at);
}

export function withoutAttributes(tag: string, isUnwanted: (name: string) => boolean): string {
  return tag.replace(ATTRIBUTE, (attribute, name: string) => (isUnwanted(name) ? '' : attribute));
}

export function withoutChildless(text: string, namespace: string, name: string): string {
  if (!text.includes(name)) return text;
  const named = elementsOf(text).filter((node) => node.namespace === namespace && node.name === name);
  return rewrite(
    text,
    named.filter((node) => node.elements().length === 0),
  );
}

export function withoutAbsolutePath(workbook: string): string {
  return withoutChildless(workbook, EXCEL_EXTENSION, 'absPath');
}

export function withoutSessionList(settings: string): string {
  const isSessionList = (node: XmlNode): boolean =>
    isW(node, 'rsids') && node.descendants().every((inner) => isW(inner, 'rsid', 'rsidRoot'));
  return rewrite(settings, elementsOf(settings).filter(isSessionList));
}

function isSeparatorNote(node: XmlNode): boolean {
  if (!isW(node, 'footnote', 'endnote')) return false;
  ATTRIBUTE.lastIndex = 0;
  const type = [...node.open.matchAll(ATTRIBUTE)].find(([, name]) => name === 'w:type');
  return SEPARATORS.includes(type?.[2] ?? type?.[3] ?? '');
}

function hasAncestor(node: XmlNode, test: (ancestor: XmlNode) => boolean): boolean {
  return node.parent !== undefined && (test(node.parent) || hasAncestor(node.parent, test));
}

export function withoutSeparatorIds(notes: string): string {
  if (!notes.includes('w14:paraId')) return notes;
  const paragraphs = elementsOf(notes).filter((node) => isW(node, 'p') && hasAncestor(node, isSeparatorNote));
  return rewrite(
    notes,
    paragraphs.map(({ start, open }) => ({
      start,
      end: start + open.length,
      replacement: withoutAttributes(open, (name) => name === 'w14:paraId'),
    })),
  );
}

/** Whether a notes part holds only the separators that Word adds of its own accord. */
export function isEmptyNotes(text: string): boolean {
  if (hasText(text)) return false;
  const notes = elementsOf(text).filter((node) => isW(node, 'footnote', 'endnote'));
  const isScaffolding = (node: XmlNode): boolean =>
    hasAncestor(node, (ancestor) => isW(ancestor, 'pPr', 'rPr'))
      ? !isW(node, 'p', 'r')
      : isW(node, 'p', 'pPr', 'r', 'rPr', ...SEPARATORS);
  return notes.length > 0 && notes.every((note) => isSeparatorNote(note) && note.descendants().every(isScaffolding));
}

/** Quotes are ignored on purpose: the reference takes a tag to end at the next `>`. */
function hasText(xml: string): boolean {
  const blankThenTag = /[\t-\r ]*<[^>]*>/y;
  let at = 0;
  while (blankThenTag.test(xml)) at = blankThenTag.lastIndex;
  return /[^\t-\r ]/.test(xml.slice(at));
}
