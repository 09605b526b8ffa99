import type { Allowance, OpenedFile, Parts } from '../../formats/format';
import type { Source } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { lastIndexUpTo } from '../../model/sorted';
import type { Reach } from './reach';

/** The parts that were added, removed or stored differently. */
export function changedParts(before: Parts, after: Parts): string[] {
  const [old, fresh] = [new Set(before.names()), new Set(after.names())];
  const isSame = (name: string): boolean =>
    old.has(name) && fresh.has(name) && before.stored(name).equals(after.stored(name));
  return [...new Set([...old, ...fresh])].filter((name) => !isSame(name));
}

/** What changed outside the reach of the operations, if anything did. Both documents have their ids. */
export function untouchedFault(
  baseline: OpenedFile,
  result: OpenedFile,
  touched: Reach,
  allowances: readonly Allowance[],
): string | undefined {
  const [oldNames, newNames] = [baseline.parts.names(), result.parts.names()];
  const [had, has] = [new Set(oldNames), new Set(newNames)];
  if (oldNames.filter((name) => has.has(name)).join() !== newNames.filter((name) => had.has(name)).join()) {
    return 'the order of the parts changed';
  }
  const oldPlaces = placesOf(baseline.document);
  const isCut = (id: string): boolean => touched.has(id) || !oldPlaces.get(id);
  const [oldCuts, newCuts] = [cutsOf(baseline, (id) => touched.has(id)), cutsOf(result, isCut)];

  for (const part of changedParts(baseline.parts, result.parts)) {
    const own = allowances.filter((allowance) =>
      typeof allowance.part === 'string' ? allowance.part === part : allowance.part.test(part),
    );
    const allows = (change: Allowance['change']): boolean => own.some((allowance) => allowance.change === change);
    if (allows('rewrite') || (!had.has(part) && allows('grow')) || (!has.has(part) && allows('remove'))) continue;
    if (!had.has(part) || !has.has(part))
      return `${part} was ${had.has(part) ? 'removed' : 'added'}, and no edit explains it`;
    const isInReach = own.length > 0 || [...oldCuts, ...newCuts].some((cut) => cut.part === part);
    if (!isInReach) return `${part} changed, and no edit explains it`;

    const ignored = distinct(own.flatMap(({ ignoring }) => ignoring ?? []));
    const strip = (text: string): string => withoutMatches(text, ignored);
    const [old, fresh] = [untouchedOf(baseline, part, oldCuts), untouchedOf(result, part, newCuts)];
    // The pieces mostly match one by one, which spares joining a long part twice.
    const isPlainlySame = old.length === fresh.length && old.every((piece, index) => piece === fresh[index]);
    const [before = '', after = ''] = isPlainlySame ? [] : [old, fresh].map((pieces) => strip(pieces.join('')));
    if (before !== after && !(allows('grow') && onlyGrew(before, after) && gainsAsAllowed(before, after, own))) {
      return `${part} changed outside the edited blocks, near ${JSON.stringify(firstChange(before, after))}`;
    }
    const altered = alteredInside(baseline, result, part, touched, strip, [oldCuts, newCuts]);
    if (altered) return `${altered} changed, and no edit explains it`;
  }
  return undefined;
}

function cutsOf({ document }: OpenedFile, isCut: (id: string) => boolean): Source[] {
  const cuts: Source[] = [];
  for (const { node, inner } of placesOf(document).all.filter((place) => isCut(place.node.id))) {
    if (node.type === 'image') continue;
    // A note goes whole with its mark in the text.
    const around = inner?.blocks.every(({ id }) => isCut(id)) ? inner.source : undefined;
    for (const source of [node.source, node.twin, around]) if (source) cuts.push(source);
  }
  return cuts.sort((a, b) => a.start - b.start);
}

function untouchedOf({ parts }: OpenedFile, part: string, cuts: readonly Source[]): string[] {
  const text = parts.text(part);
  const kept: string[] = [];
  let at = 0;
  for (const { start, end } of cuts.filter((cut) => cut.part === part)) {
    if (start > at) kept.push(text.slice(at, start));
    at = Math.max(at, end);
  }
  return [...kept, text.slice(at)];
}

function untouchedIn(file: OpenedFile, { part, start, end }: Source, cuts: readonly Source[]): string {
  const inside = cuts.filter((cut) => cut.start > start && cut.end < end);
  return untouchedOf(file, part, [{ part, start: 0, end: start }, ...inside, { part, start: end, end: Infinity }]).join(
    '',
  );
}

/** A touched table or paragraph is cut out whole, so the untouched paragraphs within it are compared here. */
function alteredInside(
  baseline: OpenedFile,
  result: OpenedFile,
  part: string,
  touched: Reach,
  strip: (text: string) => string,
  [oldCuts, newCuts]: [Source[], Source[]],
): string | undefined {
  const outermost = outermostOf(oldCuts.filter((cut) => cut.part === part));
  const liesInCut = (source: Source): boolean => {
    const cut = outermost[lastIndexUpTo(outermost, source.start - 1, startOf)];
    return cut !== undefined && source.part === part && source.end < cut.end;
  };
  const textAt = ({ parts }: OpenedFile, { start, end }: Source): string => parts.text(part).slice(start, end);
  const enclosed = placesOf(baseline.document).paragraphs.filter((place) => place.cell ?? place.host);
  return enclosed.find(({ node }) => {
    const isInside = !touched.has(node.id) && node.source && liesInCut(node.source);
    const other = isInside ? placesOf(result.document).get(node.id)?.node : undefined;
    if (other?.type !== 'paragraph' || !node.source || !other.source) return false;
    if (node.inlines.some((inline) => inline.type === 'object' && inline.stories)) return false;
    if (textAt(baseline, node.source) === textAt(result, other.source)) return false;
    // A page's header can be stored inside a paragraph, and be edited there.
    const [old, fresh] = [untouchedIn(baseline, node.source, oldCuts), untouchedIn(result, other.source, newCuts)];
    return strip(old) !== strip(fresh);
  })?.node.id;
}

function startOf({ start }: Source): number {
  return start;
}

/** Of cuts in the order of their starts, those that reach further than all before them. */
function outermostOf(cuts: readonly Source[]): Source[] {
  const outermost: Source[] = [];
  for (const cut of cuts) if (cut.end > (outermost.at(-1)?.end ?? -1)) outermost.push(cut);
  return outermost;
}

function distinct(patterns: readonly RegExp[]): RegExp[] {
  return [...new Map(patterns.map((pattern) => [String(pattern), pattern])).values()];
}

function withoutMatches(text: string, patterns: readonly RegExp[]): string {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text);
}

/** Where every allowance to grow says what may be added, nothing else may be. */
function gainsAsAllowed(before: string, after: string, allowances: readonly Allowance[]): boolean {
  const growing = allowances.filter(({ change }) => change === 'grow');
  if (growing.length === 0 || growing.some(({ adding }) => !adding)) return true;
  const patterns = distinct(growing.flatMap(({ adding }) => adding ?? []));
  const [old = [], fresh = []] = [before, after].map((text) => tokensOf(withoutMatches(text, patterns)));
  return isSubsequence(fresh, old);
}

function onlyGrew(before: string, after: string): boolean {
  const [old = [], fresh = []] = withoutCommonStart(before, after).map(tokensOf);
  return isSubsequence(old, fresh);
}

/** Up to the last tag that both begin with. Most of a large part that only grew goes with it. */
function withoutCommonStart(before: string, after: string): string[] {
  const stride = 4096;
  let at = 0;
  while (at < before.length && before.slice(at, at + stride) === after.slice(at, at + stride)) at += stride;
  const start = Math.max(0, before.lastIndexOf('<', at - 1));
  return [before.slice(start), after.slice(start)];
}

/** Start tags and texts. An empty element counts as its start tag, so that it can gain children. */
function tokensOf(xml: string): string[] {
  const tokens = xml.match(/<[^>]*>|[^<]+/g) ?? [];
  return tokens
    .filter((token) => !token.startsWith('</') && token.trim() !== '')
    .map((token) => token.replace(/\s*\/?>$/, '>'));
}

function isSubsequence(shorter: readonly string[], longer: readonly string[]): boolean {
  let found = 0;
  for (const token of longer) if (token === shorter[found]) found++;
  return found === shorter.length;
}

function firstChange(before: string, after: string): string {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  return after.slice(Math.max(0, at - 30), at + 50);
}
