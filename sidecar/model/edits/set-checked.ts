import type { Document } from '../document';
import { isParagraphPlace } from '../document/places';
import { textOf } from '../document/text';
import { textOfTarget } from '../plan/basis';
import { invalid, placeOf } from '../plan/draft';
import { paragraphsUnder, type Pin } from '../plan/pin-match';
import { planText } from '../plan/text';
import { resolveTarget } from '../targets';
import type { Fillable } from '../targets/fillable';
import { fillablesAt } from '../targets/line';
import type { EditDefinition } from './definition';
import type { Edit } from './index';

export const setChecked: EditDefinition = {
  help: 'checked',
  takes: ['checked', 'comment'],
  needs: ['checked'],
  operations: ['splice'],
  pin(edit, { document }) {
    const id = edit.element_id ?? '';
    return [pinBox(resolveTarget(document, id) ?? onlyBox(document, id), edit)];
  },
  basis: textOfTarget,
  plan: planText,
};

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
