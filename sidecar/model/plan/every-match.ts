import { type Document, OBJECT } from '../document';
import type { Edit } from '../edits';
import { findExactly, findLoosely } from '../wording/match';
import { ancestry, placesOf } from '../document/places';
import { textOf } from '../document/text';
import { paragraphPlaceOf, placeOf } from './draft';
import { withoutObjects } from '../wording/hunks';
import { Line } from './line';
import { findAll, notFound } from './locate';
import { type Pin, pinMatch } from './pin-match';

/** Pins `replace_text` with `all`. Its comment is written once, at the first match that can have one. */
export function everyMatch(document: Document, edit: Edit): Pin[] {
  const { element_id: scope, old_text: query = '' } = edit;
  const outer = scope === undefined ? undefined : placeOf(document, scope);
  const places = placesOf(document).paragraphs.filter((place) => !outer || ancestry(document, place).includes(outer));
  const haystacks = places.map(({ node }) => ({ id: node.id, text: textOf(node) }));
  // One document often has both kinds of quote and of space, and every match means all of them.
  const matches = findAll(haystacks, query, query.includes(OBJECT) ? findExactly : findLoosely);
  if (matches.length === 0) throw notFound(haystacks, query, scope);
  const all = matches.map((match) => pinMatch(match.haystack, match, edit));
  const changing = all.filter((pin) => pin.new_text !== pin.old_text);
  const pins = oncePerValue(document, changing.length > 0 && !edit.spans ? changing : all);
  const commented = pins.find(({ element_id }) => isInBody(document, element_id)) ?? pins[0];
  return pins.map((pin) => (pin === commented ? pin : { ...pin, comment: undefined }));
}

function isInBody(document: Document, id: string): boolean {
  const { story, inTextBox } = placeOf(document, id);
  return story.kind === 'body' && !inTextBox;
}

/** A control that stores its value takes all its matches as one change, which reaches every control bound to it. */
function oncePerValue(document: Document, pins: readonly Pin[]): Pin[] {
  const kept: Pin[] = [];
  const owners = new Map<string, string>();
  let line: Line | undefined;
  let controls: ReturnType<Line['fields']> = [];
  let previousControl: string | undefined;
  for (const pin of pins) {
    const { element_id: id, start = 0, end = 0 } = pin;
    if (line?.paragraph.id !== id) {
      line = new Line(document, paragraphPlaceOf(document, id).node);
      controls = line.fields().filter(({ field }) => field.binding ?? field.showsPrompt);
    }
    const { from, to } = line.positions(start, end);
    const control = controls.findLast((each) => each.start < from && to <= each.end);
    const key = control && `${id} ${control.start}`;
    const binding = control?.field.binding;
    if (key && binding && !owners.has(binding)) owners.set(binding, key);
    if (binding && owners.get(binding) !== key) continue;
    const previous = key && key === previousControl ? kept.pop() : undefined;
    kept.push(previous ? joinPins(line.text, previous, pin) : pin);
    previousControl = key;
  }
  return kept;
}

function joinPins(text: string, first: Pin, second: Pin): Pin {
  return {
    ...first,
    end: second.end,
    old_text: withoutObjects(text.slice(first.start, second.end)),
    new_text: `${first.new_text}${withoutObjects(text.slice(first.end, second.start))}${second.new_text}`,
  };
}
