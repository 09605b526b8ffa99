import type { Document, Paragraph } from '../document';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import { fillablesAt } from './line';
import { cellText, overflowWarning, overfillsLine } from './width';

const SELECT_ONE =
  /\b(?:select|choose|check|tick|pick|mark) (?:only |exactly )?one\b(?! or more)|택\s?[1일]|하나만|(?:1|한) ?(?:개|가지|곳)만/i;
/** Two answers of which one denies the other. */
const OPPOSITES =
  /^(?:yes\|no|예\|아니[오요]|유\|무|남\|여|있음\|없음|동의(?:함|합니다)?\|(?:[미비부]동의|동의(?:하지않|안함)).*)$/i;
const LOOK_BACK = 8;

/** A step, with the paragraph and the range that it fills. */
interface Fill {
  index: number;
  step: Step;
  place: Place<Paragraph>;
  start: number;
  end: number;
}

/** What the steps of one batch do wrong only together: at most one warning for each, by its index. */
export function formWarnings(document: Document, steps: readonly Step[]): Map<number, string> {
  const places = placesOf(document);
  const fills = steps.flatMap((step, index): Fill[] => {
    const { start, end, element_id: id = '' } = step;
    const place = places.get(id);
    if (!place || !isParagraphPlace(place) || start === undefined || end === undefined) return [];
    return [{ index, step, place, start, end }];
  });
  const values = fills.filter(({ step }) => step.op === 'set_text');
  const ticks = fills.filter(({ step }) => step.op === 'set_checked');
  return new Map([...overfilledLines(document, values), ...secondTicks(document, ticks)]);
}

function* overfilledLines(document: Document, fills: readonly Fill[]): Generator<[number, string]> {
  const lines = new Map<Place<Paragraph>, Fill[]>();
  for (const fill of fills) lines.set(fill.place, [...(lines.get(fill.place) ?? []), fill]);
  for (const [place, own] of lines) {
    const last = own.at(-1);
    const isToldAlready = own.some((fill) => overflowWarning(document, place, textWith(place, [fill])));
    if (!last || own.length < 2 || isToldAlready || !overfillsLine(document, place, textWith(place, own))) continue;
    yield [last.index, `Together, the ${own.length} values in this line overfill it. The layout may move.`];
  }
}

function textWith({ node }: Place<Paragraph>, fills: readonly Fill[]): string {
  return [...fills]
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end, step }) => text.slice(0, start) + (step.new_text ?? '') + text.slice(end),
      textOf(node),
    );
}

function* secondTicks(document: Document, ticks: readonly Fill[]): Generator<[number, string]> {
  const byBox = new Map(ticks.map((tick) => [`${tick.place.node.id} ${tick.start}`, tick]));
  for (const tick of ticks.filter(({ step }) => step.checked)) {
    const boxes = exclusiveWith(document, tick.place).flatMap((place) => boxesAt(place));
    const hasRival = boxes.some(({ paragraph, start, checked }) => {
      const other = byBox.get(`${paragraph.id} ${start}`);
      return other ? other.step.checked && other.index < tick.index : checked;
    });
    if (hasRival) yield [tick.index, 'The form asks for one of these choices, and another is ticked too.'];
  }
}

function boxesAt(place: Place<Paragraph>): ReturnType<typeof fillablesAt> {
  return fillablesAt(place).filter(({ kind }) => kind === 'checkbox');
}

/** The lines whose boxes exclude each other, this one among them; none where several may be ticked. */
function exclusiveWith(document: Document, place: Place<Paragraph>): Place<Paragraph>[] {
  const own = boxesAt(place);
  const answers = (side: 'before' | 'after'): string => own.map((box) => box[side].replace(/\P{L}/gu, '')).join('|');
  if (OPPOSITES.test(answers('after')) || OPPOSITES.test(answers('before'))) return [place];
  if (own.length > 1 && SELECT_ONE.test(textOf(place.node))) return [place];

  const { paragraphs } = placesOf(document);
  const at = paragraphs.indexOf(place);
  const isChoice = (other: Place<Paragraph> | undefined): boolean =>
    other?.siblings === place.siblings && (boxesAt(other).length > 0 || textOf(other.node).trim() === '');
  let [first, last] = [at, at];
  while (isChoice(paragraphs[first - 1]) && at - first < LOOK_BACK) first--;
  while (isChoice(paragraphs[last + 1]) && last - at < LOOK_BACK) last++;
  const lines = paragraphs.slice(first, last + 1);
  const above = paragraphs[first - 1];
  const beside = place.cell?.table.rows[place.cell.row]?.cells.filter((cell) => cell !== place.cell?.cell) ?? [];
  const instructions = [...(above ? [above] : []), ...lines].map(({ node }) => textOf(node));
  return [...instructions, ...beside.map(cellText)].some((text) => SELECT_ONE.test(text)) ? lines : [];
}
