import type { Cell, Document, Paragraph } from '../document';
import { dominantStyle, dominantText } from '../document/dominant-text';
import { mergeHead } from '../document/grid';
import type { Place } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import type { Operation, Subject } from '../operations';
import { present } from '../refusal';
import { hasContent } from '../revisions/resolve';
import { isGuidanceLook } from '../targets/guidance';
import { overflowWarning } from '../targets/width';
import { countObjects, keepCharacters, withoutObjects } from '../wording/hunks';
import { findMatches } from '../wording/match';
import { diffTokens } from '../wording/word-diff';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { standing } from './footprint';
import { withoutGuidance } from './new-words';
import { layered, piecesOf, planSpans, type Segment } from './spans';
import { planText } from './text';

/** The paragraphs that a cell shows as its own text. A merged cell's text is in its first row. */
export function paragraphsOfCell(place: Place, cell: Cell): Paragraph[] {
  const head = place.cell && mergeHead(place.cell.table, place.cell.row, cell).cell;
  if (head && head !== cell)
    throw notEditable(`${cell.id} is covered by the merged cell ${head.id}.`, `Edit ${head.id}.`);
  if (cell.coveredFromLeft)
    throw notEditable(`${cell.id} is covered by the merged cell to its left.`, 'Edit that cell.');
  const paragraphs = cell.blocks.filter((block) => block.type === 'paragraph');
  const shown = paragraphs.filter((paragraph) => !paragraph.deleted || hasContent(paragraph));
  return shown.length > 0 ? shown : paragraphs.slice(-1);
}

/** Plans `set_text` on a cell: its paragraphs are matched to the new lines, and those that differ are edited. */
export function planCellText(subject: Subject, step: Step, place: Place, cell: Cell): DraftPlan {
  const { document } = subject;
  const paragraphs = paragraphsOfCell(place, cell);
  if (paragraphs.length === 0) throw notEditable(`${cell.id} has no paragraph to write in.`);
  if (cell.blocks.some((block) => block.type === 'table')) {
    throw notEditable(`${cell.id} holds a table.`, 'Edit its paragraphs or the inner cells one by one.');
  }
  const before = paragraphs.map((paragraph) => textOf(paragraph)).join('\n');
  const after = step.new_text ?? '';
  const lines = after === before ? paragraphs.map((paragraph) => textOf(paragraph)) : after.split('\n');
  const strayed = step.spans?.find((span) => !lines.some((line) => findMatches(line, span.text).length > 0));
  if (strayed) throw invalid(`The span "${strayed.text}" is not in any one line of new_text.`);
  const spansOf = (line: string): Step['spans'] =>
    step.spans?.filter((span) => findMatches(line, span.text).length > 0);

  const operations: Operation[] = [];
  const draft: DraftPlan = {
    operations,
    block: cell.id,
    footprint: standing(document, place),
    before,
    after,
    warnings: [],
  };
  let { comment } = step;
  for (const { paragraph, line, beside, side } of alignLines(paragraphs, lines)) {
    if (paragraph && line === undefined && countObjects(textOf(paragraph)) === 0) {
      operations.push({ type: 'delete_block', block: paragraph.id });
    } else if (paragraph) {
      const text = keepCharacters(textOf(paragraph), line ?? '');
      // One of several lines that is given as it stands may be guidance that is to stay.
      if (lines.length > 1 && text === textOf(paragraph) && !(step.spans ?? step.format ?? comment)) continue;
      const inner = planText(subject, {
        ...step,
        element_id: paragraph.id,
        new_text: text,
        spans: spansOf(text),
        comment,
      });
      operations.push(...inner.operations);
      draft.footprint.push(...inner.footprint);
      draft.warnings?.push(
        ...(inner.warnings ?? []).filter((warning) => warning !== overflowOf(document, paragraph, inner.after)),
      );
      comment = undefined;
    } else {
      const text = withoutObjects(line ?? '');
      const like = { block: beside.id, at: dominantText(beside) };
      const spans = planSpans(subject, { spans: spansOf(text), format: step.format }, text);
      const pieces = piecesOf(text, layered(text.length, [...asValue(beside, text), ...spans.segments]));
      operations.push(...spans.operations);
      draft.footprint.push(...spans.footprint);
      const { numbering } = beside.style.look;
      const level = (numbering?.level ?? 0) + 1;
      operations.push({
        type: 'insert_paragraph',
        block: beside.id,
        side,
        kind: numbering ? 'list_item' : 'paragraph',
        level,
        like,
        pieces,
      });
    }
  }
  draft.footprint.push({ key: `content ${cell.id}`, hold: 'own' });
  const overflow = overflowWarning(document, place, after);
  if (overflow) draft.warnings?.push(overflow);
  return draft;
}

function overflowOf(document: Document, paragraph: Paragraph, text: string): string | undefined {
  return overflowWarning(document, placeOf(document, paragraph.id), text);
}

interface Pairing {
  paragraph?: Paragraph;
  line?: string;
  /** Where a line with no paragraph goes. */
  beside: Paragraph;
  side: 'before' | 'after';
}

function alignLines(paragraphs: readonly Paragraph[], lines: readonly string[]): Pairing[] {
  const texts = paragraphs.map((paragraph) => withoutObjects(textOf(paragraph)));
  // Empty paragraphs are room to write in, and no anchors for the lines around them.
  const keys = texts.map((text) => text || '\0');
  const hunks = diffTokens(keys, lines.map(withoutObjects), () => false);
  const pairings: Pairing[] = [];
  let [at, newAt] = [0, 0];
  const pair = (end: number, newEnd: number): void => {
    while (at < end || newAt < newEnd) {
      const beside = present(paragraphs[Math.max(0, at - 1)], 'paragraph');
      const side = at > 0 ? 'after' : 'before';
      const paragraph = at < end ? paragraphs[at++] : undefined;
      pairings.push({ paragraph, line: newAt < newEnd ? lines[newAt++] : undefined, beside, side });
    }
  };
  for (const hunk of hunks) {
    pair(hunk.start, hunk.newStart);
    pair(hunk.end, hunk.newEnd);
  }
  pair(paragraphs.length, lines.length);
  return pairings;
}

/** A further line of a value does not look like the guidance that the first line replaces. */
function asValue(beside: Paragraph, text: string): Segment[] {
  const format = withoutGuidance(dominantStyle(beside));
  const isGuidance = !hasContent(beside) || isGuidanceLook(dominantStyle(beside).look);
  return format && isGuidance ? [{ start: 0, end: text.length, format }] : [];
}
