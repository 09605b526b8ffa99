import { cached } from '../../model/cached';
import type { Block, Paragraph, Source, Story } from '../../model/document';
import { type Place, placesOf } from '../../model/document/places';
import { paragraphsIn } from '../../model/document/text';
import { present } from '../../model/refusal';
import { PartDraft } from '../xml/draft';
import type { XmlNode } from '../xml/node';
import { type Atom, atomsOf, lengthOf } from './atoms';
import type { WordFile } from './read';

// The way from the model back into the XML as the file has it. Nobody changes the elements that these return.

export type PlacedAtom = Atom & { position: number };

const savedParts = new WeakMap<WordFile, Map<string, PartDraft>>();
const atomsBySavedParagraph = new WeakMap<XmlNode, PlacedAtom[]>();

export function openPart({ source, parts }: WordFile, part: string): PartDraft {
  return new PartDraft(source.archive.text(part), present(parts.get(part), part).regions);
}

export function savedPart(file: WordFile, part: string): PartDraft {
  const opened = cached(savedParts, file, () => new Map<string, PartDraft>());
  return cached(opened, part, () => openPart(file, part));
}

export function savedElement(file: WordFile, source: Source | undefined): XmlNode {
  const { part, start } = present(source, 'source');
  return savedPart(file, part).elementAt(start);
}

export function savedAtoms(paragraph: XmlNode): PlacedAtom[] {
  return cached(atomsBySavedParagraph, paragraph, () => placedAtoms(paragraph));
}

export function placeOf({ document }: WordFile, id: string): Place {
  return present(placesOf(document).get(id), id);
}

export function partOf(file: WordFile, id: string): string {
  const { node } = placeOf(file, id);
  return present((node.type === 'image' ? node.paragraph : node).source, 'source').part;
}

/** A node's own, and that in a text box's second copy. */
export function sourcesOf({ source, twin }: { source?: Source; twin?: Source }): Source[] {
  return [source, twin].filter((each) => each !== undefined);
}

export function placedAtoms(paragraph: XmlNode): PlacedAtom[] {
  let position = 0;
  return atomsOf(paragraph).flatMap((atom) => {
    position += lengthOf(atom);
    return atom.kind === 'range' ? [] : [{ ...atom, position: position - lengthOf(atom) }];
  });
}

export function atomAt(atoms: readonly PlacedAtom[], position: number): PlacedAtom | undefined {
  return atoms.find((atom) => atom.position <= position && position < atom.position + lengthOf(atom));
}

/** The innermost content control that text at this position of a saved paragraph would be in. */
export function controlAround(paragraph: XmlNode, at: number): XmlNode | undefined {
  const tags = savedAtoms(paragraph).filter(({ node }) => node.name === 'sdt');
  const closedLater = new Set(tags.filter(({ position }) => position >= at).map(({ node }) => node));
  const inner = tags.findLast(({ kind, node, position }) => kind === 'open' && position < at && closedLater.has(node));
  return inner?.node ?? paragraph.ancestor('sdt');
}

/** Whether a content control holds runs, and not paragraphs, rows or cells. */
export function isInLine(control: XmlNode): boolean {
  let outer = control.parent;
  while (outer && !/^(p|tbl|txbxContent)$/.test(outer.name)) outer = outer.parent;
  return outer?.name === 'p';
}

/** The content control, or the start of the legacy field, whose state a `set_field` is about. */
export function fieldElement(paragraph: XmlNode, atoms: readonly PlacedAtom[], at: number | undefined): XmlNode {
  return present(at === undefined ? paragraph.ancestor('sdt') : atomAt(atoms, at)?.node, 'field');
}

export function isNote({ kind }: Story): boolean {
  return kind === 'footnote' || kind === 'endnote';
}

/** The notes whose marks stand in these blocks, or in their text boxes. */
export function notesIn(blocks: readonly Block[]): Story[] {
  const storiesOf = ({ inlines }: Paragraph): Story[] =>
    inlines.flatMap((inline) => (inline.type === 'object' && inline.stories) || []);
  return paragraphsIn(blocks)
    .flatMap(storiesOf)
    .flatMap((story) => (isNote(story) ? [story] : notesIn(story.blocks)));
}

/** Equal for a note and for its mark in the text. */
export function noteKey(element: XmlNode): string {
  return `${element.name.replace('Reference', '')} ${element.attribute('id')}`;
}

export function noteMarksIn(element: XmlNode): XmlNode[] {
  return [element, ...element.descendants()].filter(({ name }) => /^(foot|end)noteReference$/.test(name));
}

const notesByFile = new WeakMap<WordFile, Map<string, Source>>();

/** Where the note stands that a mark in the text leads to. */
export function noteOf(file: WordFile, mark: XmlNode): Source | undefined {
  const sources = (): Source[] => notesIn(file.document.stories.flatMap(({ blocks }) => blocks)).flatMap(sourcesOf);
  const index = (): Map<string, Source> => new Map(sources().map((each) => [noteKey(savedElement(file, each)), each]));
  return cached(notesByFile, file, index).get(noteKey(mark));
}

/** Each child of the body is scanned on its own, so its siblings are in other regions of the part. */
export function siblingIn(part: PartDraft, element: XmlNode, direction: 1 | -1): XmlNode | undefined {
  let sibling = element.sibling(direction);
  let holder = element.parent?.name === '#top' ? element.parent : undefined;
  while (!sibling && holder) {
    holder = part.beside(holder, direction);
    sibling = holder?.elements().at(direction === 1 ? 0 : -1);
  }
  return sibling;
}
