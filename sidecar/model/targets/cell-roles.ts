import { type Cell, OBJECT } from '../document';
import { typedBlanks } from './blanks';
import { cellText } from './width';
import { tidyLabel } from './wording';

// What a cell's own content says of its part in a form.

/** What statutory forms print in the corner of the very cell that takes the answer. */
const CORNER_CAPTION =
  /^[①-⑳]?(?:성명|이름|주소|소재지|생년월일|[가-힣]{2,6}(?:번호|일자)|접수일시?|(?:휴대)?전화(?:번호)?|연락처|전자우편(?:주소)?|이메일|팩스(?:번호)?|상호|법인명|대표자(?:성명)?|국적|소속|직위)(?:\([^()]*\))?$/;
const UNIT = /^(?:%|[천만]?원|백만원|명|건|개월|㎡|의)$/;
const LONGEST_HEADING = 200;

export function isCornerCaption(cell: Cell): boolean {
  return CORNER_CAPTION.test(cellText(cell).replace(/\s/g, ''));
}

export function isUnit(cell: Cell): boolean {
  return UNIT.test(cellText(cell).trim()) && !isEmphasized(cell);
}

export function isSeal(cell: Cell): boolean {
  return /^\((?:인|서명|날인)[^()]{0,10}\)$/.test(cellText(cell).trim());
}

export function isEmpty(cell: Cell): boolean {
  return cellText(cell).trim() === '' && cell.blocks.every(({ type }) => type === 'paragraph');
}

/** Shaded or in bold, as headers are. */
export function isEmphasized(cell: Cell): boolean {
  const [first] = cell.blocks;
  const opening = first?.type === 'paragraph' ? first.inlines.find((inline) => inline.type === 'text') : undefined;
  return shadeOf(cell) !== undefined || opening?.style.look.bold === true;
}

export function shadeOf({ style: { look } }: Cell): string | undefined {
  return look.shading === '#FFFFFF' ? undefined : look.shading;
}

/** Empty unless the cell's text can name another cell. */
export function captionOf(cell: Cell): string {
  const text = cellText(cell).replaceAll(OBJECT, '');
  if (!/[\p{L}\p{N}]/u.test(text) || /[□☐☑]|\[ {1,3}\]/.test(text) || isUnit(cell)) return '';
  const showsPrompt = cell.blocks.some(
    (block) =>
      block.type === 'paragraph' &&
      (block.field?.showsPrompt || block.inlines.some((each) => each.type !== 'text' && each.field?.showsPrompt)),
  );
  const hasBlank = typedBlanks(text).some(({ start, end }) => end > start);
  return showsPrompt || hasBlank ? '' : tidyLabel(text);
}

/** A header may have a blank of its own after its words: `CUSTOMER: [name]`, `기타(    )`. */
export function wordsBeforeBlank(cell: Cell): string {
  const text = cellText(cell).slice(0, LONGEST_HEADING);
  return tidyLabel(/^([^:：([{\n]+)(?:[:：]|\(\s+\))/.exec(text)?.[1] ?? '');
}

export function holdsSentences({ blocks }: Cell): boolean {
  return blocks.length > 2 && blocks.some((block) => block.type === 'table' || block.inlines.length > 0);
}
