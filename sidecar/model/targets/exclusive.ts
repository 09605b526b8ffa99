import type { Paragraph } from '../document';
import { isParagraphPlace, type Place, type Places } from '../document/places';
import { paragraphsIn, textOf } from '../document/text';
import { fillablesAt, type NamedFillable } from './line';
import { siblingOf } from './siblings';
import { cellText } from './width';

const SELECT_ONE =
  /\b(?:select|choose|check|tick|pick|mark) (?:only |exactly )?one\b(?! or (?:more|both))|택\s?[1일]|하나만|(?:1|한) ?(?:개|가지|곳)만/i;
/** Two answers of which one denies the other. */
const OPPOSITES =
  /^(?:yes\|no|예\|아니[오요]|유\|무|남\|여|있(?:음\|없음|다\|없다)|없음\|있음|동의(?:함|합니다)?\|동의(?:하지않|안함)\p{L}*|(\p{L}+)\|(?:[미비부]\1|\1안함))$/iu;
const MOST_LINES = 12;

/** The boxes of which only one may be ticked, that at this offset among them. None where several may be. */
export function exclusiveBoxes(places: Places, place: Place<Paragraph>, start: number): NamedFillable[] {
  const text = textOf(place.node);
  const own = boxesIn(places, [place.node]);
  // An instruction in brackets is about the boxes in them.
  const brackets = [...text.matchAll(/\([^()]*\)/g)].map(({ 0: inside, index }) => ({
    inside,
    boxes: own.filter((box) => box.start > index && box.end < index + inside.length),
  }));
  const inner = brackets.find(({ inside, boxes }) => boxes.length > 1 && SELECT_ONE.test(inside));
  if (inner) return inner.boxes.some((box) => box.start === start) ? inner.boxes : [];
  if (areOpposites(own)) return own;

  const { lines, above } = linesAround(places, place);
  const listed = boxesIn(places, lines);
  if (areOpposites(listed) || [...above, ...lines].some((line) => SELECT_ONE.test(textOf(line)))) return listed;

  const cells = place.cell?.table.rows[place.cell.row]?.cells ?? [];
  const inRow = boxesIn(places, paragraphsIn(cells.flatMap(({ blocks }) => blocks)));
  return areOpposites(inRow) || cells.some((cell) => SELECT_ONE.test(cellText(cell))) ? inRow : [];
}

function boxesIn(places: Places, paragraphs: readonly Paragraph[]): NamedFillable[] {
  return paragraphs
    .flatMap(({ id }) => {
      const place = places.get(id);
      return place && isParagraphPlace(place) ? fillablesAt(place) : [];
    })
    .filter(({ kind }) => kind === 'checkbox');
}

function areOpposites(boxes: readonly NamedFillable[]): boolean {
  const sides = ['before', 'after'] as const;
  return sides.some((side) => OPPOSITES.test(boxes.map((box) => box[side].replace(/\P{L}/gu, '')).join('|')));
}

/** The unbroken run of lines with boxes, empty ones aside, and the line that leads to them. */
function linesAround(places: Places, place: Place<Paragraph>): { lines: Paragraph[]; above: Paragraph[] } {
  const lineAt = (distance: number): Paragraph[] => {
    const block = siblingOf(place, distance);
    return block?.type === 'paragraph' ? [block] : [];
  };
  const goesOn = (distance: number): boolean =>
    lineAt(distance).some((line) => textOf(line).trim() === '' || boxesIn(places, [line]).length > 0);
  let [first, last] = [0, 0];
  while (first > -MOST_LINES && goesOn(first - 1)) first--;
  while (last < MOST_LINES && goesOn(last + 1)) last++;
  const lines = Array.from({ length: last - first + 1 }, (_, index) => lineAt(first + index)).flat();
  return { lines, above: lineAt(first - 1) };
}
