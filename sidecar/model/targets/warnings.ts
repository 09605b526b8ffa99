import type { Document, Paragraph } from '../document';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import { exclusiveBoxes } from './exclusive';
import { overflowWarning, overfillsLine } from './width';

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
    const { start, end, element_id: id } = step;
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
    const boxes = exclusiveBoxes(placesOf(document), tick.place, tick.start);
    const hasRival = boxes.some(({ paragraph, start, checked }) => {
      const other = byBox.get(`${paragraph.id} ${start}`);
      return other ? other.step.checked && other.index < tick.index : checked;
    });
    if (hasRival) yield [tick.index, 'The form asks for one of these choices, and another is ticked too.'];
  }
}
