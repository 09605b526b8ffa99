import type { Edit } from '../edits';
import type { EditField } from '../edits/definition';
import { EDITS } from '../edits/table';
import { invalid } from './draft';

const ANY_EDIT: readonly EditField[] = ['op', 'element_id', 'reason', 'group', 'typed'];

/** Checks that an edit has the fields of its `op`, gives its text one kind of line end, and takes `clear` into `format`. */
export function checkEdit({ clear, ...asked }: Edit): Edit {
  const definition = EDITS[asked.op];
  const { takes, needs = [] } = definition;
  const cleared = Object.fromEntries((clear ?? []).map((key) => [key, null]));
  const edit = clear?.length ? { ...asked, format: { ...cleared, ...asked.format } } : asked;
  const given = (Object.keys(edit) as (keyof typeof edit)[]).filter((key) => edit[key] !== undefined);
  const stray = given.filter((key) => !ANY_EDIT.includes(key) && !takes.includes(key));
  if (stray.length > 0) {
    throw invalid(
      `${edit.op} takes no ${stray.map(nameOfField).join(' or ')}.`,
      `It takes: ${['element_id', ...takes.map(nameOfField)].join(', ')}.`,
    );
  }
  const required: readonly EditField[] = edit.all ? needs : [...needs, 'element_id'];
  const missing = required.find((key) => !(given as EditField[]).includes(key));
  if (missing) throw invalid(`${edit.op} needs ${missing}.`);
  checkRange(edit);
  definition.check?.(edit);
  return {
    ...edit,
    old_text: edit.old_text?.replace(/\r\n?/g, '\n'),
    new_text: edit.new_text === undefined ? undefined : checkText(edit.new_text, 'new_text'),
    comment: edit.comment ? checkText(edit.comment, 'comment') : undefined,
    values: edit.values?.map((value) => checkText(value, 'values')),
    rows: edit.rows?.map((row) => row.map((value) => checkText(value, 'rows'))),
    replacements: edit.replacements?.map((pair) => pair.map((value) => checkText(value, 'replacements'))),
  };
}

/** An agent names a picture by its path. */
function nameOfField(field: EditField): string {
  return field === 'image' ? 'image_path' : field;
}

function checkRange({ old_text, occurrence, start, end }: Edit): void {
  if (old_text === '')
    throw invalid(
      'old_text is empty.',
      'To insert, repeat the neighbouring words in both texts, or give start and end.',
    );
  if ((start === undefined) !== (end === undefined)) throw invalid('start and end go together.');
  if (occurrence !== undefined && (old_text === undefined || start !== undefined))
    throw invalid('occurrence goes with old_text alone.');
}

/** What XML cannot hold, and no document should: control characters, non-characters and halves of a surrogate pair. */
const FORBIDDEN = /(?![\t\n\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/u;

export function checkText(given: string, field: string): string {
  const text = given.replace(/\r\n?/g, '\n');
  const found = FORBIDDEN.exec(text);
  if (!found) return text;
  const code = found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  throw invalid(`${field} has the character U+${code} at ${found.index}, which a document cannot hold.`);
}
