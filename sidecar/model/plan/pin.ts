import type { Document } from '../document';
import { textOf } from '../document/text';
import type { Edit } from '../edits';
import type { Traits } from '../operations';
import { resolveTarget } from '../targets';
import type { Fillable } from '../targets/fillable';
import { withoutObjects } from '../wording/hunks';
import { pinCounter, revisionsIn } from './counter';
import { invalid } from './draft';
import { locate } from './locate';
import { paragraphsUnder, type Pin, pinMatch } from './pin-match';

export interface PinContext {
  document: Document;
  traits: Traits;
  /** The revisions that the edit's group rejects. */
  rejected: readonly string[];
}

export function hasRange({ old_text, start }: Edit): boolean {
  return old_text !== undefined || start !== undefined;
}

/** For an edit of a whole block or cell. */
export function pinBlock(edit: Edit, { document }: PinContext): Pin[] {
  const id = edit.element_id ?? '';
  const target = resolveTarget(document, id);
  if (target) throw invalid(`${id} is a ${target.kind} within ${target.paragraph.id}, and takes no ${edit.op}.`);
  return [{ element_id: id }];
}

/** Finds the edit's `old_text`, or its `start` and `end`, in a block, a cell or a form's target. */
export function pinWords(edit: Edit, { document, rejected }: PinContext): Pin {
  const id = edit.element_id ?? '';
  const target = resolveTarget(document, id);
  if (target) return pinInFillable(target, edit);
  const paragraphs = paragraphsUnder(document, id);
  const ids = paragraphs.map((paragraph) => paragraph.id);
  if (revisionsIn(document, rejected, ids).length > 0) return pinCounter(document, paragraphs, edit, rejected);
  const match = locate(
    paragraphs.map((paragraph) => ({ id: paragraph.id, text: textOf(paragraph) })),
    edit,
  );
  return pinMatch(match.haystack, match, edit);
}

export function pinFillable({ paragraph, start, end }: Fillable): Pin {
  return { element_id: paragraph.id, start, end, old_text: withoutObjects(textOf(paragraph).slice(start, end)) };
}

function pinInFillable({ paragraph, start, end }: Fillable, edit: Edit): Pin {
  const whole = { id: paragraph.id, text: textOf(paragraph) };
  const match = locate([{ ...whole, text: whole.text.slice(start, end) }], edit);
  return pinMatch(whole, { start: start + match.start, end: start + match.end }, edit);
}
