import type { Cell, Document, Paragraph } from '../document';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import { clip, excerpt } from '../reading/excerpt';
import { viewOf } from '../revisions/resolve';
import { atOnce, type Stepwise } from '../stepwise';
import { displayWidth, maxWidth, textAt } from './width';
import { SIGNATURE_CAPTION } from './blanks';
import { isPromptCell, takesAnAnswer } from './cells';
import { captionNearby, cellCaptions, contextOf, fillableCaptions, partyOf } from './labels';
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
  /** The words around a field, blank or box, which stands between ⟦ and ⟧. */
  line?: string;
  display_width?: number;
  max_width?: number;
  checked?: boolean;
  choices?: string[];
}

export interface TargetFilter {
  kinds?: readonly TargetKind[];
  /** Just what waits to be filled. */
  onlyBlank?: boolean;
  /** Just those at these places of the final view. */
  within?: readonly Place[];
}

interface Found {
  target: Target;
  place: Place;
  isBlank: boolean;
  /** Placeholders of one name stand for one value, so their labels need not differ. */
  isPlaceholder?: boolean;
}

const LINE_MARGIN = 40;
const SIGNERS_DETAIL = /^(?:성명|주소|상호|대표자|연락처|전화(?:번호)?|생년월일|(?:주민|사업자)등록번호)$/;

const listed = new WeakMap<Document, Found[]>();

/** In reading order, through all stories. */
export function listTargets(document: Document, { kinds, onlyBlank, within }: TargetFilter = {}): Target[] {
  const ids = within && new Set(within.map(({ node }) => node.id));
  return atOnce(surveyTargets(document))
    .filter(({ place }) => !ids || ids.has(place.node.id))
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
  if (node.type === 'cell') return node.covered || node.coveredFromLeft ? [] : cellTargets(document, place, node);
  return [{ place, isBlank: false, target: { element_id: node.id, kind: node.type } }];
}

function cellTargets(document: Document, place: Place, cell: Cell): Found[] {
  const [first] = cell.blocks;
  const inner = first && placesOf(document).get(first.id);
  if (!inner || (first.type === 'paragraph' && first.locked)) return [];
  const text = textAt(place);
  const label = joinLabel(cellCaptions(inner, placesOf(document))) || cell.name;
  const target: Target = { element_id: cell.id, kind: 'cell', label, ...measured(text, maxWidth(document, place)) };
  const isBlank = text.trim() === '' ? takesAnAnswer(inner) : Boolean(inner.cell && isPromptCell(inner.cell));
  return [{ target, place: inner, isBlank }];
}

/** The only paragraph of a cell is listed as that cell. */
function paragraphTargets(document: Document, place: Place<Paragraph>): Found[] {
  const text = textAt(place);
  const limit = maxWidth(document, place);
  const around = cellCaptions(place, placesOf(document));
  // A cell of guidance is filled as a whole.
  const fillables = place.cell && isPromptCell(place.cell) ? [] : fillablesAt(place);
  const captions = fillableCaptions(fillables);
  const found = fillables.map((fillable, index): Found => {
    const caption = captions[index] || captionNearby(place, fillable, placesOf(document));
    const party = SIGNATURE_CAPTION.test(caption) || SIGNERS_DETAIL.test(caption) ? partyOf(place) : '';
    const target: Target = {
      element_id: fillable.id,
      kind: fillable.kind,
      label: joinLabel([...around, party, caption]),
      line: lineAround(text, fillable),
    };
    const own = fillable.chosen ?? text.slice(fillable.start, fillable.end);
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

/** Nothing for a fillable that is all of its line. */
function lineAround(text: string, { start, end }: Fillable): string | undefined {
  const squeezed = (part: string): string => part.replace(/\s+/g, ' ');
  const [before, after] = [squeezed(text.slice(0, start)).trimStart(), squeezed(text.slice(end)).trimEnd()];
  const own = `⟦${clip(squeezed(text.slice(start, end)), LINE_MARGIN)}⟧`;
  return before || after
    ? excerpt(before + own + after, before.length, before.length + own.length, LINE_MARGIN)
    : undefined;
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
