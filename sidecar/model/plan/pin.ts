import type { Document, Paragraph } from '../document';
import type { Edit, Step } from '../edits';
import { findMatches } from '../wording/match';
import { isParagraphPlace } from '../document/places';
import { findRevision, listRevisions } from '../revisions/list';
import { type Fillable, fitValue, resolveTarget } from '../targets';
import { fillablesAt } from '../targets/line';
import { textOf } from '../document/text';
import { basisOf } from './basis';
import { pinCounter, pinInsertion, pinWhole, revisionsIn } from './counter';
import { invalid, placeOf } from './draft';
import { everyMatch } from './every-match';
import { withoutObjects } from '../wording/hunks';
import { findAll, locate } from './locate';
import { type Pin, paragraphsUnder, pinMatch, pinRevision } from './pin-match';

/** Pins a checked edit to the document. `rejected` are the revisions that its group rejects. */
export function pinEdit(document: Document, edit: Edit, rejected: readonly string[]): Step[] {
  const { all: _all, occurrence: _occurrence, reason: _reason, group: _group, ...kept } = edit;
  return pinsOf(document, edit, rejected).map((pin) => {
    const step = { ...kept, ...pin, basis: basisOf(document, { op: edit.op, ...pin }) };
    return Object.fromEntries(Object.entries(step).filter(([, value]) => value !== undefined)) as Step;
  });
}

function pinsOf(document: Document, edit: Edit, rejected: readonly string[]): Pin[] {
  const id = edit.element_id ?? '';
  if (edit.all) return everyMatch(document, edit);
  if (edit.op === 'reply_comment' || edit.op === 'resolve_comment') return [{ element_id: id }];
  if (edit.op.endsWith('_revision')) return [{ element_id: findRevision(document, id)?.id ?? id }];
  const commented = edit.op === 'add_comment' ? findRevision(document, id) : undefined;
  if (commented) return [pinRevision(commented.id)];
  const target = resolveTarget(document, id);
  if (edit.op === 'set_checked') return [pinBox(target ?? onlyBox(document, id), edit)];
  if (target) return [pinTarget(document, target, edit)];
  const hasRange = edit.old_text !== undefined || edit.start !== undefined;
  if (hasRange) return [pinRange(document, edit, rejected)];
  if (edit.op === 'insert_block' && !edit.rows) return [pinInsertion(document, id, rejected)];
  const paragraph = wholeParagraph(document, edit, rejected);
  return [paragraph ? pinWhole(document, paragraph, edit, rejected) : { element_id: id }];
}

/** The one paragraph that an edit with no range is about, if there is one. */
function wholeParagraph(document: Document, edit: Edit, rejected: readonly string[]): Paragraph | undefined {
  const { op, element_id: id = '', new_text: text = '' } = edit;
  const { node } = placeOf(document, id);
  if (op === 'add_comment') return paragraphsUnder(document, id)[0];
  if (node.type === 'paragraph') return op === 'set_text' || op === 'format' ? node : undefined;
  // A counter for a cell of one line is one for its paragraph.
  const [only, ...others] = node.type === 'cell' && op === 'set_text' ? node.blocks : [];
  const isLine = only?.type === 'paragraph' && others.length === 0 && !text.includes('\n');
  return isLine && revisionsIn(document, rejected, [only.id]).length > 0 ? only : undefined;
}

function pinRange(document: Document, edit: Edit, rejected: readonly string[]): Pin {
  const paragraphs = paragraphsUnder(document, edit.element_id ?? '');
  const ids = paragraphs.map(({ id }) => id);
  if (revisionsIn(document, rejected, ids).length > 0) return pinCounter(document, paragraphs, edit, rejected);
  const shown = paragraphs.map((paragraph) => ({ id: paragraph.id, text: textOf(paragraph) }));
  const { old_text: query } = edit;
  if (edit.op === 'add_comment' && query !== undefined && findAll(shown, query).length === 0) {
    const struck = listRevisions(document).find(
      ({ sites, oldText }) => sites.some(({ block }) => ids.includes(block)) && findMatches(oldText, query).length > 0,
    );
    if (struck) return pinRevision(struck.id);
  }
  const match = locate(shown, edit);
  return pinMatch(match.haystack, match, edit);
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
