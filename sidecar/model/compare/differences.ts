import { cached } from '../cached';
import type { Document, Paragraph } from '../document';
import { type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import { labelAt } from '../numbering/labels';
import { present } from '../refusal';
import type { Stepwise } from '../stepwise';
import { alignDocuments, asParagraph } from './align';
import { CONTENT_ASPECTS, type Detail } from './aspects';
import { detailOf, inlineDetails, type MediaKey, paragraphDetails } from './details';
import { isMargin, withoutPageNumbers } from './margins';
import { gatherSplits, type Passage, passageOf, separateMoves } from './passages';
import { findRenumbered } from './renumbered';

export interface Wording {
  /** Whole texts, with tracked changes accepted. The paragraphs of a split or a join are on a line each. */
  before: string;
  after: string;
  /** What differs apart from the words. */
  details?: Detail[];
}

export interface Difference extends Wording {
  /** `formatted` has the same words and objects. `changed` may differ in its `details` alone. */
  kind: 'changed' | 'inserted' | 'deleted' | 'formatted' | 'split' | 'joined' | 'moved';
  /** The paragraph in the newer version. For a deleted one, that which it followed; absent at the very start. */
  block?: string;
  /** The paragraph in the older version, unless it was inserted. */
  oldBlock?: string;
  /** All the paragraphs of each version, where one has several. */
  blocks?: string[];
  oldBlocks?: string[];
  /** No tracked change in the newer version accounts for all of it. */
  untracked: boolean;
  /** Just what was not tracked, where some of it was: `after` is what rejecting their changes leaves. */
  silent?: Wording;
}

export interface CompareOptions {
  /** Between formats, compare no looks: they always differ. */
  looks?: boolean;
  /** Without it, pictures differ by their size alone. */
  mediaKey?: MediaKey;
}

type Placed = Place<Paragraph>;

/** Of two documents that have ids and no tracked changes, in reading order. All are called untracked. */
export function* findDifferences(before: Document, after: Document, options: CompareOptions): Stepwise<Difference[]> {
  const { looks = true, mediaKey } = options;
  const { passages, moves } = alignPassages(before, after);
  const pairs = passages.flatMap(({ before: [old], after: [fresh] }) =>
    old && fresh ? [[old, fresh] as [Placed, Placed]] : [],
  );
  const labels = ([old, fresh]: [Placed, Placed]): (string | undefined)[] => [
    labelAt(before, old),
    labelAt(after, fresh),
  ];
  const renumbered = looks ? findRenumbered(pairs, labels) : undefined;

  const detailsOf = (old: Placed[], fresh: Placed[]): Detail[] => {
    const [[a], [b]] = [old, fresh];
    if (!looks || !a || !b) return [];
    const number = renumbered?.get(b.node);
    const isFirstInCell = b.cell?.cell.blocks[0] === b.node;
    const shadings = [a, b].map(({ cell }) => cell?.cell.style.look.shading);
    return [
      ...(number ? [number] : []),
      ...inlineDetails(nodesOf(old), nodesOf(fresh), mediaKey),
      ...(textOf(b.node).trim() === '' ? [] : paragraphDetails(a.node, b.node)),
      ...(isFirstInCell ? detailOf('cellShading', shadings[0], shadings[1]) : []),
    ];
  };

  const differences: Difference[] = [];
  let block: string | undefined;
  for (const { before: own, after: fresh } of passages) {
    yield;
    if (own[0] && moves.has(own[0])) continue;
    const origin = fresh[0] && moves.get(fresh[0]);
    const old = origin ? [origin] : own;
    const [oldText = '', text = ''] = [old, fresh].map((side) => side.map(({ node }) => textOf(node)).join('\n'));
    const details = detailsOf(old, fresh);
    const kind = origin
      ? 'moved'
      : kindOf(old.length, fresh.length, oldText !== text && !differInPageNumber(old[0], fresh[0]), details);
    if (kind) {
      const ids = old.length + fresh.length > 2 ? { blocks: idsOf(fresh), oldBlocks: idsOf(old) } : {};
      const wording = { before: oldText, after: text, ...(details.length > 0 && { details }) };
      differences.push({
        kind,
        block: fresh[0]?.node.id ?? block,
        oldBlock: old[0]?.node.id,
        ...ids,
        ...wording,
        untracked: true,
      });
    }
    block = fresh.at(-1)?.node.id ?? block;
  }
  return differences;
}

function differInPageNumber(old: Placed | undefined, fresh: Placed | undefined): boolean {
  if (!old || !fresh || !isMargin(fresh.story)) return false;
  return withoutPageNumbers(old.node) === withoutPageNumbers(fresh.node);
}

function nodesOf(places: Placed[]): Paragraph[] {
  return places.map(({ node }) => node);
}

function idsOf(places: Placed[]): string[] {
  return places.map(({ node }) => node.id);
}

function kindOf(old: number, fresh: number, isReworded: boolean, details: Detail[]): Difference['kind'] | undefined {
  if (old === 0) return 'inserted';
  if (fresh === 0) return 'deleted';
  if (old + fresh > 2) return old > fresh ? 'joined' : 'split';
  if (isReworded || details.some(({ aspect }) => CONTENT_ASPECTS.has(aspect))) return 'changed';
  return details.length > 0 ? 'formatted' : undefined;
}

function alignPassages(before: Document, after: Document): { passages: Passage<Placed>[]; moves: Map<Placed, Placed> } {
  const placeIn = (document: Document, node: Paragraph | undefined): Placed | undefined =>
    node && (present(placesOf(document).get(node.id), node.id) as Placed);
  const aligned = alignDocuments(before, after).flatMap((match) => {
    const [old, fresh] = [placeIn(before, asParagraph(match.before)), placeIn(after, asParagraph(match.after))];
    return (old ?? fresh) ? [passageOf({ before: old, after: fresh })] : [];
  });
  const texts = new Map<Placed, string>();
  const textAt = (place: Placed): string => cached(texts, place, () => textOf(place.node));
  const { passages, moves } = separateMoves(aligned, textAt);

  // A paragraph's notes follow it in reading order, and would stand between the halves of a split.
  const firstOf = ({ before: [old], after: [fresh] }: Passage<Placed>): Placed => present(old ?? fresh, 'paragraph');
  const order = new Map(
    passages.flatMap((passage, index) => [...passage.before, ...passage.after].map((place) => [place, index])),
  );
  const orderOf = (passage: Passage<Placed>): number => order.get(firstOf(passage)) ?? 0;
  const gathered = [false, true].flatMap((isInner) =>
    gatherSplits(
      passages.filter((passage) => (firstOf(passage).host !== undefined) === isInner),
      (place) => (moves.has(place) ? undefined : textAt(place)),
      (first, second) => first.siblings === second.siblings,
    ),
  );
  return { passages: gathered.sort((a, b) => orderOf(a) - orderOf(b)), moves };
}
