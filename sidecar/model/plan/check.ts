import type { Edit, EditOp } from '../edits';
import { invalid } from './draft';

type Key = keyof Edit;

const ANY_EDIT: readonly Key[] = ['op', 'element_id', 'reason', 'group'];
const RANGE: readonly Key[] = ['old_text', 'occurrence', 'start', 'end'];
const WRITING: readonly Key[] = ['new_text', 'spans', 'comment'];

const FIELDS: Record<EditOp, { takes: readonly Key[]; needs?: readonly Key[] }> = {
  replace_text: { takes: [...RANGE, ...WRITING, 'all'], needs: ['new_text'] },
  set_text: { takes: WRITING, needs: ['new_text'] },
  set_checked: { takes: ['checked', 'comment'], needs: ['checked'] },
  insert_block: { takes: [...WRITING, 'position', 'kind', 'level', 'rows'] },
  delete_block: { takes: ['comment'] },
  insert_row: { takes: ['position', 'values', 'comment'] },
  insert_column: { takes: ['position', 'values', 'comment'] },
  delete_row: { takes: ['comment'] },
  delete_column: { takes: ['comment'] },
  format: { takes: [...RANGE, 'format'], needs: ['format'] },
  add_comment: { takes: [...RANGE, 'new_text'], needs: ['new_text'] },
  reply_comment: { takes: ['new_text'], needs: ['new_text'] },
  resolve_comment: { takes: [] },
  accept_revision: { takes: ['comment'] },
  reject_revision: { takes: ['comment'] },
};

/** Checks that an edit has the fields of its `op`, and gives its text one kind of line end. */
export function checkEdit(edit: Edit): Edit {
  const { takes, needs = [] } = FIELDS[edit.op];
  const given = (Object.keys(edit) as Key[]).filter((key) => edit[key] !== undefined);
  const stray = given.filter((key) => !ANY_EDIT.includes(key) && !takes.includes(key));
  if (stray.length > 0) {
    throw invalid(`${edit.op} takes no ${stray.join(' or ')}.`, `It takes: ${['element_id', ...takes].join(', ')}.`);
  }
  const missing = [...needs, ...(edit.all ? (['old_text'] as const) : (['element_id'] as const))].find(
    (key) => !given.includes(key),
  );
  if (missing) throw invalid(`${edit.op} needs ${missing}.`);
  checkRange(edit);
  return {
    ...edit,
    old_text: edit.old_text?.replace(/\r\n?/g, '\n'),
    new_text: edit.new_text === undefined ? undefined : checkText(edit.new_text, 'new_text'),
    comment: edit.comment ? checkText(edit.comment, 'comment') : undefined,
    values: edit.values?.map((value) => checkText(value, 'values')),
    rows: edit.rows?.map((row) => row.map((value) => checkText(value, 'rows'))),
  };
}

function checkRange({ op, old_text, occurrence, start, end, all }: Edit): void {
  if (old_text === '')
    throw invalid(
      'old_text is empty.',
      'To insert, repeat the neighbouring words in both texts, or give start and end.',
    );
  if ((start === undefined) !== (end === undefined)) throw invalid('start and end go together.');
  if (op === 'replace_text' && old_text === undefined && start === undefined) {
    throw invalid('replace_text needs old_text, or start and end.', 'To replace all of a paragraph, use set_text.');
  }
  if (occurrence !== undefined && (old_text === undefined || start !== undefined))
    throw invalid('occurrence goes with old_text alone.');
  if (all && (occurrence !== undefined || start !== undefined)) throw invalid('all goes with old_text alone.');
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
