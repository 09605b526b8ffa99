import type { Cell, Document, Paragraph } from '../document';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { viewOf } from '../revisions/resolve';
import { atOnce, type Stepwise } from '../stepwise';
import { cellRoom, displayWidth, fontSizeOf, maxWidth, textAt } from './width';
import { gridOf } from './grid';
import { captionAbove, cellCaptions, contextOf, fillableCaptions } from './labels';
import type { Fillable } from './fillable';
import { fillablesAt } from './line';
import { joinLabel } from './wording';

export { fitValue, type Fillable } from './fillable';

export const TARGET_KINDS = ['paragraph', 'cell', 'field', 'blank', 'checkbox', 'table', 'image'] as const;

export type TargetKind = (typeof TARGET_KINDS)[number];

/** An editable place, as `list_template_targets` reports it. */
export interface Target {
  element_id: string;
  kind: TargetKind;
  /** What a person would read for it, outermost first: `신청인 > 성명`. */
  label?: string;
  text?: string;
  display_width?: number;
  max_width?: number;
  checked?: boolean;
  choices?: string[];
}

export interface TargetFilter {
  kinds?: readonly TargetKind[];
  /** Just what waits to be filled. */
  onlyBlank?: boolean;
}

interface Found {
  target: Target;
  place: Place;
  isBlank: boolean;
  /** Placeholders of one name stand for one value, so their labels need not differ. */
  isPlaceholder?: boolean;
}

/** Smaller than this, an empty cell is a rule or a margin of the form. */
const SMALLEST_FONT = 5;
const FEWEST_COLUMNS = 2;

const listed = new WeakMap<Document, Found[]>();

/** In reading order, through all stories. */
export function listTargets(document: Document, { kinds, onlyBlank }: TargetFilter = {}): Target[] {
  return atOnce(surveyTargets(document))
    .filter(({ target, isBlank }) => (isBlank || !onlyBlank) && (!kinds?.length || kinds.includes(target.kind)))
    .map(({ target }) => target);
}

/** The field, blank or check box that an id such as `p12.f1` names, if it is still there. */
export function resolveTarget(document: Document, id: string): Fillable | undefined {
  const place = placesOf(document).get(id.slice(0, Math.max(0, id.lastIndexOf('.'))));
  return place && isParagraphPlace(place) ? fillablesAt(place).find((fillable) => fillable.id === id) : undefined;
}

/** The long part of `listTargets`, which is done once for each document. */
export function* surveyTargets(saved: Document): Stepwise<Found[]> {
  const known = listed.get(saved);
  if (known) return known;
  const document = viewOf(saved, 'final');
  const found: Found[] = [];
  for (const place of placesOf(document).all) {
    for (const each of targetsAt(document, place)) found.push(each);
    yield;
  }
  tellApart(document, found);
  listed.set(saved, found);
  return found;
}

function targetsAt(document: Document, place: Place): Found[] {
  const { node } = place;
  if (isParagraphPlace(place)) return place.node.locked ? [] : paragraphTargets(document, place);
  if (node.type === 'cell') return node.covered ? [] : cellTargets(document, place, node);
  return [{ place, isBlank: false, target: { element_id: node.id, kind: node.type } }];
}

function cellTargets(document: Document, place: Place, cell: Cell): Found[] {
  const [first] = cell.blocks;
  const inner = first && placesOf(document).get(first.id);
  if (!inner || (first.type === 'paragraph' && first.locked)) return [];
  const text = textAt(place);
  const label = joinLabel(cellCaptions(inner, placesOf(document))) || cell.name;
  const target: Target = { element_id: cell.id, kind: 'cell', label, ...measured(text, maxWidth(document, place)) };
  return [{ target, place: inner, isBlank: text.trim() === '' && takesAnAnswer(inner) }];
}

function takesAnAnswer({ node, cell: holder }: Place): boolean {
  if (!holder || node.type !== 'paragraph' || fontSizeOf(node) < SMALLEST_FONT) return false;
  if (!holder.cell.name && gridOf(holder.table).isSpacer(holder.cell)) return false;
  const holdsMore = holder.cell.blocks.some(
    (block) =>
      block.type === 'table' || block.field || block.inlines.some((each) => each.type !== 'text' && each.field),
  );
  const room = cellRoom(holder);
  return !holdsMore && (room === undefined || room.columns >= FEWEST_COLUMNS);
}

/** The only paragraph of a cell is listed as that cell. */
function paragraphTargets(document: Document, place: Place<Paragraph>): Found[] {
  const text = textAt(place);
  const limit = maxWidth(document, place);
  const around = cellCaptions(place, placesOf(document));
  const fillables = fillablesAt(place);
  const captions = fillableCaptions(fillables).map((caption) => caption || captionAbove(place));
  const found = fillables.map((fillable, index): Found => {
    const target: Target = {
      element_id: fillable.id,
      kind: fillable.kind,
      label: joinLabel([...around, captions[index]]),
    };
    const own = text.slice(fillable.start, fillable.end);
    const spare = limit - displayWidth(text);
    if (fillable.kind === 'checkbox') Object.assign(target, { text: own, checked: fillable.checked });
    else
      Object.assign(
        target,
        measured(own, displayWidth(own) + spare),
        fillable.choices && { choices: fillable.choices },
      );
    const isPlaceholder = fillable.kind === 'blank' && fillable.name !== undefined && !fillable.fit;
    return { target, place, isBlank: fillable.isBlank, isPlaceholder };
  });
  if (place.cell?.cell.blocks === place.siblings && place.siblings.length === 1) return found;
  const target: Target = {
    element_id: place.node.id,
    kind: 'paragraph',
    label: joinLabel(around),
    ...measured(text, limit),
  };
  return [{ target, place, isBlank: false }, ...found];
}

/** Places to fill that share a label get what stands above them, and then a number. */
function tellApart(document: Document, found: readonly Found[]): void {
  const places = placesOf(document);
  const toFill = found.filter(
    ({ target, isBlank, isPlaceholder }) => !isPlaceholder && (isBlank || target.element_id.includes('.')),
  );
  for (const namesakes of sharingLabels(toFill)) {
    const contexts = namesakes.map(({ place }) => contextOf(place, places));
    if (new Set(contexts).size === 1 && namesakes[0]?.target.label) continue;
    for (const [index, { target }] of namesakes.entries()) target.label = joinLabel([contexts[index], target.label]);
  }
  for (const namesakes of sharingLabels(toFill)) {
    for (const [index, { target }] of namesakes.entries()) target.label &&= `${target.label} (${index + 1})`;
  }
}

function sharingLabels(found: readonly Found[]): Found[][] {
  const byLabel = new Map<string, Found[]>();
  for (const each of found) {
    const label = each.target.label ?? '';
    const namesakes = byLabel.get(label) ?? [];
    namesakes.push(each);
    byLabel.set(label, namesakes);
  }
  return [...byLabel].filter(([label, namesakes]) => label === '' || namesakes.length > 1).map(([, each]) => each);
}

function measured(text: string, limit: number): Pick<Target, 'text' | 'display_width' | 'max_width'> {
  return { text, display_width: displayWidth(text), max_width: limit };
}
