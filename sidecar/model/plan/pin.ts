import type { Document, Paragraph } from '../document';
import type { Edit, Step } from '../edit';
import { findExactly, findLoosely, type Match } from '../match';
import { ancestry, isParagraphPlace, placesOf } from '../places';
import { findRevision, type Revision } from '../revision-list';
import { type Fillable, fitValue, resolveTarget } from '../targets';
import { fillablesAt } from '../targets/line';
import { paragraphsIn, textOf } from '../text';
import { basisOf } from './basis';
import { attempt, invalid, placeOf } from './draft';
import { countObjects, keepCharacters, withoutObjects } from './hunks';
import { Line } from './line';
import { findAll, type Haystack, locate, notFound } from './locate';
import { Refusal } from '../refusal';

type Pin = Partial<Step> & { element_id: string };

/** Pins a checked edit to the document. `rejected` are the revisions that its group rejects. */
export function pinEdit(document: Document, edit: Edit, rejected: readonly string[]): Step[] {
  const { all: _all, occurrence: _occurrence, reason: _reason, group: _group, ...kept } = edit;
  return pinsOf(document, edit, rejected).map((pin) => {
    const step = { ...kept, ...pin, basis: basisOf(document, { op: edit.op, element_id: pin.element_id }) };
    return Object.fromEntries(Object.entries(step).filter(([, value]) => value !== undefined)) as Step;
  });
}

function pinsOf(document: Document, edit: Edit, rejected: readonly string[]): Pin[] {
  const id = edit.element_id ?? '';
  if (edit.all) return everyMatch(document, edit);
  if (/_(comment|revision)$/.test(edit.op) && edit.op !== 'add_comment') {
    return [{ element_id: edit.op.endsWith('revision') ? (findRevision(document, id)?.id ?? id) : id }];
  }
  const target = resolveTarget(document, id);
  if (edit.op === 'set_checked') return [pinBox(target ?? onlyBox(document, id), edit)];
  if (target) return [pinTarget(document, target, edit)];
  const { node } = placeOf(document, id);
  const hasRange = edit.old_text !== undefined || edit.start !== undefined;
  if (hasRange) return [pinRange(document, edit, rejected)];
  if (edit.op === 'set_text' && node.type === 'paragraph') {
    const rejecting = revisionsIn(document, rejected, node).map((revision) => revision.id);
    const { text } = new Line(document, node, rejecting);
    return [
      {
        element_id: id,
        new_text: keepCharacters(text, edit.new_text ?? ''),
        rejecting: rejecting.length > 0 ? rejecting : undefined,
      },
    ];
  }
  return [{ element_id: edit.op === 'add_comment' ? (paragraphsUnder(document, id)[0]?.id ?? id) : id }];
}

function paragraphsUnder(document: Document, id: string): Paragraph[] {
  const { node } = placeOf(document, id);
  if (node.type === 'image') return [node.paragraph];
  return paragraphsIn(node.type === 'cell' ? node.blocks : [node]);
}

function revisionsIn(document: Document, ids: readonly string[], paragraph: Paragraph): Revision[] {
  const revisions = ids.flatMap((id) => findRevision(document, id) ?? []);
  return revisions.filter(({ sites }) => sites.some(({ block }) => block === paragraph.id));
}

function pinMatch({ id, text }: Haystack, { start, end }: Match, edit: Edit): Pin {
  const found = text.slice(start, end);
  const namesObjects = countObjects(edit.old_text ?? '') === countObjects(found);
  const writes = edit.op === 'replace_text';
  return {
    element_id: id,
    start,
    end,
    old_text: namesObjects ? found : withoutObjects(found),
    new_text: writes ? keepCharacters(found, edit.new_text ?? '', edit.old_text) : edit.new_text,
  };
}

/** In a group that rejects revisions, words may be quoted as they read now, or as they will read then. */
function pinRange(document: Document, edit: Edit, rejected: readonly string[]): Pin {
  const paragraphs = paragraphsUnder(document, edit.element_id ?? '');
  const shown = paragraphs.map((paragraph) => ({ id: paragraph.id, text: textOf(paragraph), paragraph }));
  const restored = shown.map(({ id, paragraph }) => {
    const revisions = revisionsIn(document, rejected, paragraph);
    const rejecting = revisions.map((revision) => revision.id);
    const line = new Line(document, paragraph, rejecting);
    return { id, text: line.text, line, revisions, rejecting };
  });
  if (restored.some(({ rejecting }) => rejecting.length > 0) && edit.start === undefined) {
    const match = attempt(() => locate(restored, edit));
    if (!(match instanceof Refusal))
      return { ...pinMatch(match.haystack, match, edit), rejecting: match.haystack.rejecting };
  }
  const match = locate(shown, edit);
  const then = restored[shown.indexOf(match.haystack)];
  const pin = pinMatch(match.haystack, match, edit);
  if (!then || then.rejecting.length === 0) return pin;

  // Words that take in a rejected insertion stand for the deletion that it was paired with, too.
  const now = new Line(document, match.haystack.paragraph);
  let { from, to } = now.positions(match.start, match.end);
  for (const { sites } of then.revisions) {
    const own = sites.flatMap((site) =>
      site.block === then.id && site.on === 'inline' ? [{ from: site.from ?? 0, to: site.to ?? 0 }] : [],
    );
    if (!own.some((site) => site.from < to && from < site.to)) continue;
    const isCut = own.some((site) => now.layout.slotAt(site.from)?.isLive && (site.from < from || site.to > to));
    if (isCut)
      throw invalid(
        'old_text has just a part of a change that its group rejects.',
        'Quote the words as they read once it is rejected.',
      );
    [from, to] = [Math.min(from, ...own.map((site) => site.from)), Math.max(to, ...own.map((site) => site.to))];
  }
  const range = { start: then.line.layout.offsetOf(from), end: then.line.layout.offsetOf(to) };
  return { ...pinMatch(then, range, { ...edit, old_text: undefined }), rejecting: then.rejecting };
}

function everyMatch(document: Document, edit: Edit): Pin[] {
  const { element_id: scope, old_text: query = '' } = edit;
  const outer = scope === undefined ? undefined : placeOf(document, scope);
  const places = placesOf(document).paragraphs.filter((place) => !outer || ancestry(document, place).includes(outer));
  const haystacks = places.map(({ node }) => ({ id: node.id, text: textOf(node) }));
  // One document often has both kinds of quote and of space, and every match means all of them.
  const matches = findAll(haystacks, query, (text) =>
    (query.includes('\ufffc') ? findExactly : findLoosely)(text, query),
  );
  if (matches.length === 0) throw notFound(haystacks, query, scope);
  const pins = matches.map((match) => pinMatch(match.haystack, match, edit));
  const changing = pins.filter((pin) => pin.new_text !== pin.old_text);
  return changing.length > 0 && !edit.spans ? changing : pins;
}

function pinTarget(document: Document, target: Fillable, edit: Edit): Pin {
  const { paragraph, start, end, field } = target;
  const found = textOf(paragraph).slice(start, end);
  const whole = { element_id: paragraph.id, start, end, old_text: withoutObjects(found) };
  if (edit.op === 'set_text') {
    if (target.kind === 'checkbox') throw invalid(`${edit.element_id} is a check box.`, 'Use set_checked.');
    return { ...whole, field, new_text: fitValue(target, edit.new_text ?? '') };
  }
  if (edit.old_text !== undefined || edit.start !== undefined) {
    const match = locate([{ id: paragraph.id, text: found }], edit);
    return pinMatch(
      { id: paragraph.id, text: textOf(paragraph) },
      { start: start + match.start, end: start + match.end },
      edit,
    );
  }
  if (edit.op === 'format' || edit.op === 'add_comment') return whole;
  throw invalid(
    `${edit.element_id} is a ${target.kind} within ${placeOf(document, paragraph.id).node.id}, and takes no ${edit.op}.`,
  );
}

function onlyBox(document: Document, id: string): Fillable {
  const places = paragraphsUnder(document, id).map((paragraph) => placeOf(document, paragraph.id));
  const boxes = places
    .filter(isParagraphPlace)
    .flatMap(fillablesAt)
    .filter(({ kind }) => kind === 'checkbox');
  if (boxes[0] && boxes.length === 1) return boxes[0];
  throw invalid(`${id} has ${boxes.length} check boxes.`, 'Call list_template_targets for the id of each box.');
}

function pinBox({ paragraph, kind, start, end, field, glyphs, checked }: Fillable, edit: Edit): Pin {
  if (kind !== 'checkbox') throw invalid(`${edit.element_id} is a ${kind}, and no check box.`, 'Use set_text.');
  const old = textOf(paragraph).slice(start, end);
  const glyph = Boolean(checked) === edit.checked ? old : glyphs?.[edit.checked ? 'checked' : 'unchecked'];
  return { element_id: paragraph.id, start, end, old_text: old, field, new_text: glyphs && glyph };
}
