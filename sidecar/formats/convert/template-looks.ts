import type { Document, Paragraph } from '../../model/document';
import { dominantStyle } from '../../model/document/dominant-text';
import { type Place, paragraphOf, placesOf } from '../../model/document/places';
import { hasObjects, paragraphsIn, textOf } from '../../model/document/text';
import { formatNumber } from '../../model/numbering/number-formats';
import { isBullet } from '../../model/reading/clauses';
import { outlineOf } from '../../model/reading/outline';
import { isGuidanceLook } from '../../model/targets/guidance';
import { typedMarker } from '../../model/wording/typed-marker';

/** A line of the template for new ones to look like, with the spaces and the marker that were typed before its words. */
export interface Model {
  paragraph: Paragraph;
  lead: string;
}

/** A chapter's title in a small table: the paragraph that holds the table, and the lines of the number and the words. */
export interface Band {
  host: Paragraph;
  number?: Paragraph;
  title: Paragraph;
}

/** How a Korean template shows its levels, which is by example and seldom by styles. */
export interface TemplateLooks {
  /** From the widest division. */
  headings: (Model | Band)[];
  /** From the outermost level. */
  bullets: Model[];
  /** By the kind of typed marker. */
  marked: Map<string, Model>;
  body?: Paragraph;
}

const ANNEX = /^\W?(?:붙임|별첨|별지|별표|참고|부록)/;
const ASIDE = /^\s*[※*＊]/;
const NUMBER_FORMATS: readonly [RegExp, (count: number) => string][] = [
  [/\d+(?=\D*$)/, String],
  [/[Ⅰ-Ⅻ]/, (count) => (count <= 12 ? String.fromCodePoint(0x215f + count) : formatNumber(count, 'upperRoman'))],
  [/[IVX]+/, (count) => formatNumber(count, 'upperRoman')],
  [/[①-⑳]/, (count) => formatNumber(count, 'decimalEnclosedCircle')],
  [/[가나다라마바사아자차카타파하](?=[.)])/, (count) => formatNumber(count, 'ganada')],
];

/** `blocks` are the paragraphs of the section that is written anew. */
export function looksOf(document: Document, blocks: readonly Paragraph[]): TemplateLooks {
  const lines = blocks.filter((each) => textOf(each).trim() !== '' && !hasObjects(each) && isRunningText(each));
  const marked = new Map<string, Model>();
  for (const paragraph of lines) {
    const kind = markerKindOf(paragraph);
    if (kind !== undefined && !marked.has(kind)) marked.set(kind, modelOf(paragraph));
  }
  const headings = headingsOf(document);
  const headingKinds = headings.map((heading) => 'lead' in heading && markerKindOf(heading.paragraph));
  const bullets = [...marked].flatMap(([kind, model]) =>
    headingKinds.includes(kind) || isNumbered(model.lead) || ASIDE.test(model.lead) ? [] : [model],
  );
  // A report's outermost sign, such as □, heads what follows, whether or not the outline knows it.
  const [first, second] = bullets;
  if (first && second && (dominantStyle(first.paragraph).look.bold || /\p{Co}/u.test(first.lead)))
    headings.push(...bullets.splice(0, 1));
  const plain = lines.filter(
    (each) => !markerKindOf(each) && !each.style.look.numbering && !dominantStyle(each).look.bold,
  );
  const body = plain.sort((a, b) => textOf(b).length - textOf(a).length)[0];
  return { headings, bullets: steppedIn(bullets), marked, body };
}

/** The same for the lines of one level, whether their marker is typed or an automatic bullet. */
function markerKindOf(paragraph: Paragraph): string | undefined {
  const { numbering } = paragraph.style.look;
  if (!numbering) return typedMarker(textOf(paragraph))?.kind;
  return isBullet(numbering) ? `${numbering.counter} ${numbering.level}` : undefined;
}

/** A template's samples may stand far apart, and so need not show that each level starts further in. */
function steppedIn(bullets: readonly Model[]): Model[] {
  const stepped: Model[] = [];
  for (const model of bullets) {
    const outer = stepped.at(-1);
    const isFlush =
      outer &&
      model.lead &&
      model.paragraph.style.format.left_indent_pt === outer.paragraph.style.format.left_indent_pt &&
      spacesOf(model).length <= spacesOf(outer).length;
    stepped.push(isFlush ? { ...model, lead: `${spacesOf(outer)}  ${model.lead.trimStart()}` } : model);
  }
  return stepped;
}

export function spacesOf({ lead }: Model): string {
  return /^\s*/.exec(lead)?.[0] ?? '';
}

/** The lead of the `count`th line of its kind. One without a number is the same for all. */
export function counted(lead: string, count: number): string {
  const [pattern, spell] = NUMBER_FORMATS.find(([each]) => each.test(lead)) ?? [];
  return pattern && spell ? lead.replace(pattern, spell(count)) : lead;
}

function isNumbered(lead: string): boolean {
  return NUMBER_FORMATS.some(([pattern]) => pattern.test(lead));
}

function isRunningText(paragraph: Paragraph): boolean {
  const { alignment } = paragraph.style.look;
  return alignment !== 'center' && alignment !== 'right' && !isGuidanceLook(dominantStyle(paragraph).look);
}

function modelOf(paragraph: Paragraph): Model {
  const text = textOf(paragraph);
  const marker = paragraph.style.look.numbering ? undefined : typedMarker(text);
  return { paragraph, lead: marker ? `${text.slice(0, marker.end).replaceAll('\ufffc', '')} ` : '' };
}

/** The first heading of each level of the outline, but for annexes and lines that drawings hang on. */
function headingsOf(document: Document): (Model | Band)[] {
  const byLevel = new Map<number, Model | Band>();
  for (const { id, level, text } of outlineOf(document, { typedOutline: true }).headings) {
    const place = placesOf(document).get(id);
    if (!place || byLevel.has(level) || ANNEX.test(text) || place.inTextBox) continue;
    const paragraph = paragraphOf(document, id);
    const heading = place.cell ? bandAt(document, place) : hasObjects(paragraph) ? undefined : modelOf(paragraph);
    if (heading) byLevel.set(level, heading);
  }
  return [...byLevel].sort(([a], [b]) => a - b).map(([, heading]) => heading);
}

function bandAt(document: Document, { cell, host }: Place): Band | undefined {
  if (!cell || !host || placesOf(document).get(host.id)?.host) return undefined;
  const lines = paragraphsIn([cell.table]).filter((each) => textOf(each).trim() !== '');
  const title = lines.at(-1);
  return title && { host, title, number: lines.length > 1 ? lines[0] : undefined };
}
