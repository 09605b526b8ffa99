import type { Document, Paragraph } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf, paragraphsIn, textOf } from '../../sidecar/model/document/text';
import { findLoosely, type Match } from '../../sidecar/model/wording/match';
import type { Annotation } from './annotations';
import { byNode, type NewLabels } from './drawing';
import { insertedId, withInsertions } from './insertions';
import { layOut } from './layout';
import { linesOf, textOfLine } from './lines';

export const MOST_MATCHES = 2000;

export interface Hit {
  annotation: Annotation;
  /** Where the words stand in a paragraph's own text, if they do. */
  own?: Match & { paragraph: Paragraph };
}

/** The sheet as it is drawn. */
export interface Searched {
  document: Document;
  annotations: readonly Annotation[];
  newLabels?: NewLabels;
}

/** Matches in the document's text, in what is proposed for it, and in its clause numbers. */
export function search({ document, annotations, newLabels }: Searched, query: string): Hit[] {
  if (query.trim() === '') return [];
  const { labels } = layOut(document);
  const drawn = byNode(annotations);
  const inserted = insertedParagraphs(document, annotations);
  const hits: Hit[] = [];
  const find = (text: string): Match[] => findLoosely(text, query, { caseSensitive: false });

  const searchParagraph = (paragraph: Paragraph, block: string): void => {
    const common = (): Pick<Annotation, 'role' | 'owner' | 'block'> => ({
      role: 'match',
      owner: `match${hits.length}`,
      block,
    });
    const over = drawn.get(paragraph.id);
    const own = textOf(paragraph);
    const lines = over ? linesOf(paragraph, over) : undefined;
    for (const [index, text] of (lines?.map(textOfLine) ?? [own]).entries()) {
      const split = lines?.[index - 1]?.split;
      const id = split ? insertedId(split.owner) : paragraph.id;
      const label = labels.get(id) ?? newLabels?.get(id)?.[0];
      const lead = label ? `${label} ` : '';
      for (const { start, end } of find(lead + text)) {
        const [from, to] = [start - lead.length, end - lead.length];
        const annotation: Annotation = { ...common(), type: 'found', line: paragraph.id, text, from, to };
        const inOwn = paragraph.id === block && from >= 0 ? ownMatch(own, text, { start: from, end: to }) : undefined;
        hits.push({ annotation, own: inOwn && { ...inOwn, paragraph } });
      }
    }
    // Words that a proposal strikes are on the sheet too.
    const struck = over?.filter(({ role }) => role === 'removed') ?? [];
    for (const match of struck.length > 0 ? find(own) : []) {
      const { positionOf } = layoutOf(paragraph);
      const [from, to] = [positionOf(match.start), positionOf(match.end - 1) + 1];
      if (!struck.some((each) => each.type === 'node' || (each.type === 'range' && each.from < to && from < each.to)))
        continue;
      hits.push({ annotation: { ...common(), type: 'range', from, to }, own: { ...match, paragraph } });
    }
  };

  for (const { node } of placesOf(document).all) {
    if (node.type === 'paragraph') searchParagraph(node, node.id);
    for (const paragraph of inserted.get(node.id) ?? []) searchParagraph(paragraph, node.id);
    if (hits.length >= MOST_MATCHES) break;
  }
  return hits.slice(0, MOST_MATCHES);
}

/** The same words in the paragraph's own text, if all before them or all after them is unchanged. */
function ownMatch(own: string, text: string, { start, end }: Match): Match | undefined {
  if (own.startsWith(text.slice(0, end))) return { start, end };
  const shift = own.length - text.length;
  return own.endsWith(text.slice(start)) ? { start: start + shift, end: end + shift } : undefined;
}

/** By the block that they are inserted at. */
function insertedParagraphs(document: Document, annotations: readonly Annotation[]): Map<string, Paragraph[]> {
  const found = new Map<string, Paragraph[]>();
  for (const annotation of annotations) {
    const node = annotation.type === 'insertion' ? placesOf(document).get(annotation.block)?.node : undefined;
    if (annotation.type !== 'insertion' || (node?.type !== 'paragraph' && node?.type !== 'table')) continue;
    const paragraphs = paragraphsIn(withInsertions([node], [annotation], document));
    const own = paragraphs.filter(({ id }) => id === insertedId(annotation.owner));
    found.set(node.id, [...(found.get(node.id) ?? []), ...own]);
  }
  return found;
}
