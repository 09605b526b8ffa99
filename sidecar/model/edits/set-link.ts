import { type Enclosure, isClosed } from '../document/enclosures';
import type { Range, RemoveLink, SetLink, Subject } from '../operations';
import { textOfTarget } from '../plan/basis';
import { type DraftPlan, excerpt, invalid, notEditable } from '../plan/draft';
import { standing } from '../plan/footprint';
import type { Line } from '../plan/line';
import { checkUrl } from '../plan/links';
import { hasRange, pinWords } from '../plan/pin';
import { commentOn, editableLine, scopeOf } from '../plan/text';
import { type EditDefinition, RANGE } from './definition';
import type { Step } from './index';

export const setLink: EditDefinition = {
  help: 'old_text, url (web or mail; "" takes the link off)',
  takes: [...RANGE, 'url', 'comment'],
  needs: ['url'],
  operations: ['set_link', 'remove_link'],
  check(edit) {
    if (!hasRange(edit)) throw invalid('set_link needs old_text, the words of the link.');
  },
  pin: (edit, context) => [{ ...pinWords(edit, context), url: edit.url && checkUrl(edit.url) }],
  basis: textOfTarget,
  plan: planLink,
};

/** A link that the words touch is taken off whole, or gets the new target whole. */
function planLink(subject: Subject, step: Step): DraftPlan {
  const { place, line } = editableLine(subject, step);
  const block = place.node.id;
  const scope = scopeOf(line, step);
  const url = step.url && checkUrl(step.url);
  if (scope.start === scope.end) throw invalid('A link needs some words.');
  const quoted = line.positions(scope.start, scope.end);
  const links = line.enclosures.filter((each) => isLink(each) && each.start < quoted.to && quoted.from <= each.end);
  if (!url && links.length === 0) throw invalid('These words are no link.');
  if (!links.every(isClosed)) throw notEditable('This link reaches into another paragraph.');

  const range = wholeEnclosures(line, {
    from: Math.min(quoted.from, ...links.map(({ start }) => start)),
    to: Math.max(quoted.to, ...links.map(({ end }) => end + 1)),
  });
  const removals = links.map(
    (link): RemoveLink => ({
      type: 'remove_link',
      block,
      start: link.start,
      end: link.end,
      code: codeOf(line, link),
      isReplaced: Boolean(url),
    }),
  );
  const addition: SetLink[] = url ? [{ type: 'set_link', block, ...range, url }] : [];
  const words = line.text.slice(line.layout.offsetOf(range.from), line.layout.offsetOf(range.to));
  const old = links.map((link) => `[-link: ${targetOf(line, link)}-]`).join('');
  return {
    operations: [...removals, ...addition, ...commentOn(line, scope, [], step.comment)],
    block,
    footprint: [{ key: `text ${block}`, hold: 'own', range }, ...standing(subject.document, place)],
    before: words,
    after: words,
    diff: `${excerpt(words)} ${old}${url ? `{+link: ${url}+}` : ''}`,
  };
}

function isLink({ kind, field }: Enclosure): boolean {
  return kind === 'link' || field?.link !== undefined;
}

function targetOf(line: Line, { start, field }: Enclosure): string {
  const marker = line.layout.slotAt(start)?.inline;
  return field?.link ?? (marker?.type === 'marker' ? marker.content : '');
}

/** The markers that directly follow a field's start. */
function codeOf({ layout }: Line, { kind, start, end }: Enclosure): number[] {
  const inside = layout.slots.filter(({ position }) => kind === 'field' && start < position && position < end);
  const result = inside.findIndex(
    ({ inline }) => inline.type !== 'marker' || (inline.kind === 'field' && inline.edge !== 'point'),
  );
  const code = inside
    .slice(0, result < 0 ? undefined : result)
    .filter(({ inline }) => inline.type === 'marker' && inline.kind === 'field');
  return code.map(({ position }) => position);
}

/** Takes in the markers of each field whose text the range has whole, and refuses one that it cuts. */
function wholeEnclosures(line: Line, range: Range): Range {
  let { from, to } = range;
  const [first, last] = [line.layout.offsetOf(from), line.layout.offsetOf(to)];
  for (const enclosure of line.enclosures.filter(
    ({ start, end }) => start < range.to && range.from <= end && !(range.from <= start && end < range.to),
  )) {
    const { start, end } = line.inside(enclosure);
    const isAround = enclosure.start < range.from && range.to <= enclosure.end;
    if (enclosure.field?.contentLocked) throw notEditable('The control is locked: its contents cannot be edited.');
    if (isAround && enclosure.kind === 'wrapper') continue;
    if (!isClosed(enclosure) || start < first || last < end)
      throw notEditable('These words are part of a field or a control.', 'Link all of its text, or none.');
    [from, to] = [Math.min(from, enclosure.start), Math.max(to, enclosure.end + 1)];
  }
  return { from, to };
}
