import type { Field, Paragraph } from '../document';
import { textOf } from '../document/text';
import type { Fillable } from './fillable';
import { tidyLabel } from './wording';

interface FieldRange {
  field: Field;
  start: number;
  end: number;
  caption?: string;
}

/** The names and prompts that word processors make up. */
const STOCK_NAME =
  /^(?:(?:text|check|checkbox|dropdown|kontrollkästchen|필드|선택 상자) ?\d*$|click (?:or tap |here )|choose an item|이곳을 마우스로)/i;

/** Google Docs wraps suggestions in controls of these names. */
const EDITORS_WRAPPER = /^goog_rdk_\d+$/;
const NO_CHOICE = /^[\s_.-]*$|^\W*(?:please |select|choose|선택)/i;

function isTelling(name: string | undefined): boolean {
  return name !== undefined && /\p{L}/u.test(name) && !STOCK_NAME.test(name);
}

/** The fields that a person fills, numbered among all the paragraph's fields. */
export function fieldFillables(paragraph: Paragraph): Fillable[] {
  return fieldRanges(paragraph).flatMap(({ field, start, end, caption }, index): Fillable[] => {
    if (field.kind === 'computed' || field.contentLocked || EDITORS_WRAPPER.test(field.name ?? '')) return [];
    const common = { paragraph, start, end, field: index + 1, name: [field.name, caption].find(isTelling) };
    const { choices, chosen } = field;
    if (chosen !== undefined) {
      const name = [field.name].find(isTelling);
      return [{ ...common, kind: 'field', name, choices, chosen, isBlank: NO_CHOICE.test(chosen) }];
    }
    if (field.kind === 'checkbox') {
      const checked = field.checked ?? false;
      return [{ ...common, kind: 'checkbox', checked, glyphs: field.glyphs, isBlank: !checked }];
    }
    const text = textOf(paragraph).slice(start, end).trim();
    const name = common.name ?? (field.showsPrompt && isTelling(text) ? tidyLabel(text) : undefined);
    return [
      {
        ...common,
        kind: 'field',
        name,
        choices,
        isBlank: field.showsPrompt === true || text === '',
        isPrompt: field.showsPrompt,
      },
    ];
  });
}

/** The control around the paragraph comes first. A field that runs on past the paragraph ends with it. */
function fieldRanges(paragraph: Paragraph): FieldRange[] {
  const ranges: FieldRange[] = paragraph.field ? [{ field: paragraph.field, start: 0, end: -1 }] : [];
  const open: (FieldRange | undefined)[] = [];
  let offset = 0;
  for (const inline of paragraph.inlines) {
    if (inline.deleted) continue;
    if (inline.type === 'text') {
      offset += inline.text.length;
    } else if (inline.type === 'object') {
      if (inline.field) ranges.push({ field: inline.field, start: offset, end: offset + 1, caption: inline.caption });
      offset += 1;
    } else if (inline.kind === 'field' && inline.edge === 'start') {
      const range = inline.field && { field: inline.field, start: offset, end: -1 };
      if (range) ranges.push(range);
      open.push(range);
    } else if (inline.kind === 'field' && inline.edge === 'end') {
      const range = open.pop();
      if (range) range.end = offset;
    }
  }
  return ranges.map((range) => (range.end < 0 ? { ...range, end: offset } : range));
}
