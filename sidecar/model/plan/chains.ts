import type { Document, Paragraph } from '../document';
import type { Side } from '../operations';
import type { Place } from '../document/places';
import { present } from '../refusal';
import { Line } from './line';

/** The paragraph beside this one that it could be joined to. */
export function joinable({ siblings }: Place, paragraph: Paragraph, direction: 1 | -1): Paragraph | undefined {
  const other = siblings[siblings.indexOf(paragraph) + direction];
  return other?.type === 'paragraph' && other.wrapper === paragraph.wrapper ? other : undefined;
}

/** The paragraphs that become one with this one, once `rejecting` is rejected and all else accepted. */
export function chainOf(document: Document, place: Place<Paragraph>, rejecting?: readonly string[]): Line[] {
  const own = new Line(document, place.node, rejecting);
  const beside = ({ paragraph }: Line, direction: 1 | -1): Line | undefined => {
    const other = joinable(place, paragraph, direction);
    return other && new Line(document, other, rejecting);
  };
  const chain = [own];
  for (let line = beside(own, -1); line?.joinsNext; line = beside(line, -1)) chain.unshift(line);
  for (let line: Line | undefined = own; line?.joinsNext; ) {
    line = beside(line, 1);
    if (line) chain.push(line);
  }
  return chain;
}

/**
 * Where a block goes that is wanted beside a paragraph. After a mark that is to go, its text would run on from the
 * words before it, so it goes outside the chain.
 */
export function gapBeside(
  document: Document,
  place: Place<Paragraph>,
  side: Side,
  rejecting?: readonly string[],
): { paragraph: Paragraph; side: Side } {
  const chain = chainOf(document, place, rejecting);
  const [first, last] = [present(chain[0], 'line'), present(chain.at(-1), 'line')];
  const index = chain.findIndex(({ paragraph }) => paragraph === place.node);
  const earlier = chain.slice(0, side === 'after' ? index + 1 : index);
  const beforeChain = { paragraph: first.paragraph, side: 'before' } as const;
  // A section break stays at the end, so a paragraph after one would take over the mark that is to go.
  const takesMark = last.losesMark || earlier.some((line) => line.joinsNext && line.paragraph.sectionBreak);
  if (earlier.every(({ text }) => text === '')) return takesMark ? beforeChain : { paragraph: place.node, side };
  return side === 'before' && chain[index]?.text ? beforeChain : { paragraph: last.paragraph, side: 'after' };
}
