import type { Cell, Document } from '../../sidecar/model/document';
import { findThread } from '../../sidecar/model/document/comments';
import { cellAt } from '../../sidecar/model/document/grid';
import { textOfBlocks } from '../../sidecar/model/document/text';
import type { Plan } from '../../sidecar/model/plan';
import { clip } from '../../sidecar/model/reading/excerpt';
import type { Flag, FlagKind } from '../../sidecar/model/wording/flags';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { placesOf } from '../../sidecar/model/document/places';
import { clauseOf } from '../../sidecar/model/reading/clauses';
import type { Revision } from '../../sidecar/model/revisions/list';
import { viewOf } from '../../sidecar/model/revisions/resolve';
import { gridOf } from '../../sidecar/model/targets/grid';
import { cellCaptions } from '../../sidecar/model/targets/labels';
import { joinLabel } from '../../sidecar/model/targets/wording';
import { diffWords } from '../../sidecar/model/wording/word-diff';
import type { ChangeStatus } from '../../sidecar/review/api';
import { type Kind, operationName } from '../edits';
import { say } from '../language';
import { nameOf } from '../paths';
import { spellOut } from '../ui/spell-out';
import { objectName, storyName } from '../sheet/names';
import type { Entry } from '../state/entries';
import { headingAbove } from '../state/outline';

export function kindNames(): Record<Kind | 'structure', string> {
  return {
    text: say('Text', '글 수정'),
    insertion: say('Insertions', '삽입'),
    deletion: say('Deletions', '삭제'),
    table: say('Rows and columns', '행과 열'),
    structure: say('Moves, splits and joins', '이동·나누기·합치기'),
    format: say('Formatting', '서식'),
    comment: say('Comments', '메모'),
    revision: say('Tracked changes', '추적된 변경'),
  };
}

export function statusNames(): Record<ChangeStatus, string> {
  return {
    pending: say('Undecided', '미결정'),
    accepted: say('Accepted', '수락됨'),
    rejected: say('Rejected', '거절됨'),
    conflict: say('Conflict', '충돌'),
  };
}

export function flagNames(): Record<FlagKind, string> {
  return {
    amount: say('Amount', '금액'),
    date: say('Date', '날짜'),
    number: say('Number', '숫자'),
    negation: say('Negation', '부정 표현'),
    obligation: say('Obligation', '의무·재량'),
    link: say('Link', '링크'),
    hidden: say('Hidden text', '숨은 글자'),
    invisible: say('Invisible character', '보이지 않는 문자'),
    lookalike: say('Look-alike character', '닮은 문자'),
  };
}

export function flagDetail({ removed, added }: Flag): string {
  const [gone, come] = [removed, added].map((terms) => terms.slice(0, 3).join(', ') + (terms.length > 3 ? '…' : ''));
  if (gone && gone === come) return say(`moves “${gone}”`, `“${gone}” 위치 변경`);
  if (gone && come) return `${gone} → ${come}`;
  if (gone) return say(`removes “${gone}”`, `“${gone}” 삭제`);
  return come ? say(`adds “${come}”`, `“${come}” 추가`) : '';
}

/** Where a block is, as a reader would say it: its clause number, else its story, cell or heading. */
export function placeName(document: Document, block: string | undefined): string {
  const place = block === undefined ? undefined : placesOf(document).get(block);
  if (!place) return '';
  const label = labelsOf(document).get(place.node.id);
  const clause = (label || !place.cell) && place.story.kind === 'body' && clauseOf(document, place.node.id);
  if (clause) return label ? clause : say(`Under ${clause}`, `${clause} 아래`);
  const story = storyName(place.story);
  if (story) return story;
  if (place.cell) {
    const captions =
      gridOf(place.cell.table).rowName(place.cell.cell) || joinLabel(cellCaptions(place, placesOf(document)));
    if (captions) return captions;
    const [row, column] = [place.cell.row + 1, place.cell.cell.column + 1];
    return say(`Row ${row}, column ${column}`, `${row}행 ${column}열`);
  }
  if (place.inTextBox) return objectName('textbox');
  const heading = headingAbove(document, place.node.id);
  return heading ? [heading.label, heading.text].filter(Boolean).join(' ') : '';
}

export function destinationName(outputPath: string): string {
  return say(`Goes to a new file, ${nameOf(outputPath)}`, `새 파일 ${nameOf(outputPath)}에 저장`);
}

const QUOTE_LENGTH = 28;

/** The first words of a text, in quotes. Empty if it has none. */
export function quoted(text: string): string {
  const words = spellOut(text).replaceAll(/\s+/g, ' ').trim();
  return words && `“${clip(words, QUOTE_LENGTH)}”`;
}

function nameOfCells(cells: readonly (Cell | undefined)[], number: number): string {
  return cells.map((cell) => quoted(textOfBlocks(cell?.blocks ?? []))).find(Boolean) ?? String(number);
}

/** A new row or column goes by the one before it, whichever cell its edit names. */
export function placeOfPlan({ block, step, operations }: Plan, document: Document): string {
  const thread = findThread(document, step.element_id);
  if (thread) return placeName(document, thread.anchor);
  const [operation] = operations;
  const table = operation && 'block' in operation ? placesOf(document).get(operation.block)?.node : undefined;
  const rows = table?.type === 'table' ? table.rows : [];
  if (operation?.type === 'insert_row') {
    const row = nameOfCells(rows[operation.index - 1]?.cells ?? [], operation.index);
    return operation.index > 0 ? say(`Below row ${row}`, `${row} 행 아래`) : say('Top of the table', '표의 맨 위');
  }
  if (operation?.type === 'insert_column') {
    const cells = rows.map((row) => cellAt(row, operation.column - 1));
    const column = nameOfCells(cells, operation.column);
    return operation.column > 0 ? say(`After column ${column}`, `${column} 열 뒤`) : say('First column', '첫 열');
  }
  if (operation?.type === 'delete_row') {
    const row = nameOfCells(rows[operation.index]?.cells ?? [], operation.index + 1);
    return say(`Row ${row}`, `${row} 행`);
  }
  if (operation?.type === 'delete_column') {
    const cells = rows.map((row) => cellAt(row, operation.column));
    const column = nameOfCells(cells, operation.column + 1);
    return say(`Column ${column}`, `${column} 열`);
  }
  return step.all ? say('Whole document', '문서 전체') : placeName(document, block);
}

export function placeOfEntry(entry: Entry, document: Document): string {
  const { length } = entry.changes;
  if (entry.type === 'fold') return say(`${length} places`, `${length}곳`);
  if (entry.type === 'tracked') return placeOfRevision(entry.revision, document);
  const plan = entry.changes[0]?.plan;
  return plan ? placeOfPlan(plan, document) : '';
}

/** A row goes by its own first words, and a struck clause by the number that it had. */
function placeOfRevision({ kind, block, oldText, newText, sites }: Revision, document: Document): string {
  if (kind === 'row') {
    const row =
      (oldText + newText)
        .split(/ \| |\n/)
        .map(quoted)
        .find(Boolean) ?? (placesOf(document).get(block)?.cell?.row ?? 0) + 1;
    return say(`Row ${row}`, `${row} 행`);
  }
  const isStruck = kind === 'deletion' && sites.some(({ on }) => on === 'end');
  return (isStruck && placeName(viewOf(document, 'original'), block)) || placeName(document, block);
}

/** The words that a change writes, or else those that it removes. */
function gistOf(before: string, after: string): string {
  const parts = diffWords(before, after);
  const first = (wanted: string): string => quoted(parts.find(({ kind }) => kind === wanted)?.text ?? '');
  return first('added') || first('removed');
}

/** A card within a sentence: “sixty” (2.1). */
export function entryName(entry: Entry, document: Document): string {
  if (entry.type === 'copy') return nameOf(entry.batch.outputPath ?? '');
  const plan = entry.changes[0]?.plan;
  const what =
    entry.type === 'tracked'
      ? quoted(entry.revision.newText) || quoted(entry.revision.oldText)
      : plan && (gistOf(plan.before, plan.after) || quoted(plan.step.new_text ?? '') || operationName(plan.step));
  const place = placeOfEntry(entry, document);
  return [what || say('a change', '변경'), place && `(${place})`].filter(Boolean).join(' ');
}
