import { type Area, type Areas, isSameColumn } from './areas';
import { isEmpty, shadeOf } from './cell-roles';
import { guidanceIn } from './guidance';
import { cellText } from './width';

/** The dashes of a number that is still to be written. */
const DASHES = /^-(?:\s+-)?$/;
const NUMBER_CAPTION = /번호|전화|연락처|팩스/;

/** The cells whose text stands in for an answer: guidance, examples, the dashes of a number. */
export function findPromptCells(areas: Areas): Set<Area> {
  const all = [...new Set(areas.byCell.values())];
  const signs = new Map(all.map((area) => [area, guidanceIn(area.cell)]));
  const emptyCount = all.filter(({ cell }) => isEmpty(cell)).length;
  // Blue and italics also mark the values of a table that is filled in.
  const isMostlyEmpty = emptyCount >= all.filter((area) => signs.get(area) === 'tinted').length;
  const prompts = new Set<Area>();
  const isPlainCaption = (area: Area | undefined): boolean => Boolean(area?.caption) && !signs.get(area as Area);
  const isBeforeEmpty = (area: Area): boolean => {
    const right = areas.rightOf(area);
    return right !== undefined && isEmpty(right.cell);
  };
  const standsForAnswer = (area: Area): boolean => {
    const [left, above] = [areas.leftOf(area), areas.above(area)];
    if (isPlainCaption(left) && !isBeforeEmpty(area)) return true;
    if (!above || areas.isAloneInRow(area) || !isSameColumn(area.cell, above.cell)) return false;
    return prompts.has(above) || (isPlainCaption(above) && !isBeforeEmpty(above));
  };
  for (const area of all) {
    const sign = signs.get(area);
    const isByLook = sign === 'grey' || (sign === 'tinted' && isMostlyEmpty);
    const isNumber = DASHES.test(cellText(area.cell).trim()) && NUMBER_CAPTION.test(areas.leftOf(area)?.caption ?? '');
    if (isNumber || (sign === 'said' && !isNote(areas, area)) || (isByLook && standsForAnswer(area))) prompts.add(area);
  }
  return prompts;
}

/** A remark on other cells: under none's caption, or beside the heading of a part, such as `추가 기재란`. */
function isNote(areas: Areas, area: Area): boolean {
  const text = cellText(area.cell).trim();
  if (!/^[※(]/.test(text) || text.includes('삭제')) return false;
  const left = areas.leftOf(area);
  if (!left || left.caption.endsWith('란') || shadeOf(area.cell)) return true;
  return !left.caption && text.startsWith('※');
}
