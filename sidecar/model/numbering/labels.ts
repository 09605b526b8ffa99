import { cached } from '../cached';
import type { Document, Inline, ListLevel, Numbering, Paragraph } from '../document';
import { formatNumber } from './number-formats';
import { type Place, placesOf } from '../document/places';
import { present } from '../refusal';
import { viewOf } from '../revisions/resolve';
import { lastIndexUpTo } from '../sorted';

/** By level; undefined until the level is used, and again once it restarts. */
type Values = (number | undefined)[];

/** A paragraph, with the counts of its list's levels there. */
export interface Counted {
  place: Place<Paragraph>;
  values: Readonly<Values>;
  /** It is the first to ask for its restart, so its level begins again here. */
  restarts?: boolean;
}

/** A view's paragraphs are counted only as far as they were asked for. */
interface Counting {
  counts: Counted[];
  count: (place: Place<Paragraph>) => Counted;
  /** The index of the first paragraph that was not looked at. */
  next: number;
}

const countings = new WeakMap<Document, Counting>();
const knownLabels = new WeakMap<Document, Map<string, string>>();

/** The headings and numbered paragraphs of a view that has no tracked changes left, at least up to an `order`. */
export function countsOf(view: Document, order = Infinity): Counted[] {
  const { paragraphs } = placesOf(view);
  const counting = cached(countings, view, () => ({ counts: [], count: newCounter(), next: 0 }));
  for (let place = paragraphs[counting.next]; place && place.order <= order; place = paragraphs[++counting.next]) {
    if (isCounted(place)) counting.counts.push(counting.count(place));
  }
  return counting.counts;
}

function isCounted({ node }: Place<Paragraph>): boolean {
  const { numbering, headingLevel } = node.style.look;
  return Boolean(numbering ?? headingLevel) && !isBareSectionBreak(node);
}

/** Word draws such a paragraph as the break alone, and gives it no number. */
function isBareSectionBreak({ sectionBreak, inlines }: Paragraph): boolean {
  return sectionBreak !== undefined && inlines.every(({ type }) => type === 'marker');
}

/** The number or bullet that each paragraph shows, by id, as if the file's tracked changes were accepted. */
export function labelsOf(document: Document): Map<string, string> {
  let labels = knownLabels.get(document);
  if (!labels) {
    labels = new Map();
    for (const counted of countsOf(viewOf(document, 'final'))) {
      const label = labelOf(counted);
      if (label) labels.set(counted.place.node.id, label);
    }
    knownLabels.set(document, labels);
  }
  return labels;
}

/** One label of such a view, where the others are not needed. */
export function labelAt(view: Document, place: Place): string | undefined {
  const counts = countsOf(view, place.order);
  const counted = counts[lastIndexUpTo(counts, place.order, orderOf)];
  return (counted?.place === place && labelOf(counted)) || undefined;
}

export function orderOf({ place }: Counted): number {
  return place.order;
}

export function countParagraphs(paragraphs: readonly Place<Paragraph>[]): Counted[] {
  return paragraphs.map(newCounter());
}

/** It is given the paragraphs in reading order. */
function newCounter(): (place: Place<Paragraph>) => Counted {
  const counters = new Map<string | undefined, Values>();
  const restarted = new Set<string>();
  return (place) => {
    const { numbering } = place.node.style.look;
    if (!numbering) return { place, values: [], restarts: false };
    const restart = restartOf(place);
    const restarts = restart !== undefined && !restarted.has(restart);
    if (restarts) restarted.add(restart);
    const values = cached(counters, counterOf(place), () => []);
    advance(values, numbering, restarts);
    return { place, values: values.slice(), restarts };
  };
}

/**
 * The counts with a paragraph added at an index, or else without the one that is there. Its list is counted again only
 * until the numbers are as they were.
 */
export function recount(counts: readonly Counted[], index: number, added?: Place<Paragraph>): Counted[] {
  const changed = added ?? present(counts[index], 'counted paragraph').place;
  const earlier = counts.slice(0, index);
  const result = earlier.concat(added ? { place: added, values: [] } : [], counts.slice(added ? index : index + 1));
  const [counter, restart] = [counterOf(changed), restartOf(changed)];
  const movesRestart = restart !== undefined && !earlier.findLast(({ place }) => restartOf(place) === restart);
  if (movesRestart) return countParagraphs(result.map(({ place }) => place));

  const values = [...(earlier.findLast(({ place }) => counterOf(place) === counter)?.values ?? [])];
  for (let at = index; at < result.length; at++) {
    const counted = present(result[at], 'counted paragraph');
    const { numbering } = counted.place.node.style.look;
    if (!numbering || counterOf(counted.place) !== counter) continue;
    advance(values, numbering, counted.restarts);
    if (String(values) === String(counted.values)) break;
    result[at] = { ...counted, values: values.slice() };
  }
  return result;
}

/** Headers, notes and text boxes count apart from the body. */
function counterOf({ node, inTextBox, story }: Place<Paragraph>): string | undefined {
  const counter = node.style.look.numbering?.counter;
  const apart = inTextBox ? 'textbox' : story.kind;
  return counter === undefined || apart === 'body' ? counter : `${apart} ${counter}`;
}

function restartOf(place: Place<Paragraph>): string | undefined {
  const { restartKey, level } = place.node.style.look.numbering ?? {};
  return restartKey === undefined ? undefined : `${counterOf(place)} ${restartKey} ${level}`;
}

function advance(values: Values, { level, levels }: Numbering, restarts = false): void {
  if (restarts) values[level] = undefined;
  for (let above = 0; above < level; above++) values[above] ??= levels[above]?.start ?? 1;
  const current = values[level];
  values[level] = current === undefined ? (levels[level]?.start ?? 1) : current + 1;
  for (let deeper = level + 1; deeper < values.length; deeper++) {
    if (level < (levels[deeper]?.restartAfter ?? deeper)) values[deeper] = undefined;
  }
}

export function labelOf({ place, values }: Counted): string {
  const { numbering, text } = place.node.style.look;
  const { level = 0, levels = [] } = numbering ?? {};
  const own = levels[level];
  // A number takes the formatting of its paragraph's end mark, under that of its level.
  if (!own || (own.hidden ?? (text?.hidden && !place.node.inlines.some(isShownText)))) return '';
  if (own.format === 'bullet') return own.pattern.replace(/[\ue000-\uf8ff]/g, '•').trim();
  let label = '';
  for (const piece of piecesOf(own)) {
    const { format = 'decimal', start = 1 } = (typeof piece === 'number' && levels[piece]) || {};
    const shown = own.allDecimal && format !== 'decimalZero' ? 'decimal' : format;
    label += typeof piece === 'number' ? formatNumber(values[piece] ?? start, shown) : piece;
  }
  return label.trim();
}

function isShownText(inline: Inline): boolean {
  return inline.type === 'text' && !inline.style.look.hidden;
}

const patterns = new WeakMap<ListLevel, (string | number)[]>();

/** A level's pattern as its fixed texts, and the levels whose counters stand between them. */
function piecesOf(level: ListLevel): (string | number)[] {
  let pieces = patterns.get(level);
  if (!pieces) {
    pieces = level.pattern.split(/%([1-9])/).map((piece, index) => (index % 2 === 1 ? Number(piece) - 1 : piece));
    patterns.set(level, pieces);
  }
  return pieces;
}
