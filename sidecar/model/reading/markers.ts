const KOREAN_ANNEX =
  /^[[<【〈(]?(?:붙임|별첨|별지|별표|참고|부록)\s*(?:제?\s*\d+\s*호?)?\s*(?:서식)?(?:[\]>】〉)]|\s|$)/;
const ENGLISH_ANNEX = /^(?:Schedule|SCHEDULE|Exhibit|EXHIBIT|Annex|ANNEX|Appendix|APPENDIX) [A-Z\d]{1,3}\b(?! [a-z])/;

/**
 * The markers that Korean officials and drafters of contracts type at the head of a line, from the widest division to the narrowest.
 * `○`, `-` and `※` are left out, since they start running text.
 */
const MARKERS: readonly RegExp[] = [
  new RegExp(`${KOREAN_ANNEX.source}|${ENGLISH_ANNEX.source}`),
  /^제\s*\d+\s*편(?:\s|$)/,
  /^(?:제\s*\d+\s*장|부\s*칙)(?:\s|$)/,
  /^(?:Article|ARTICLE) (?:\d+|[IVXL]+)\b(?![.,]?\d| [a-z])/,
  /^제\s*\d+\s*절(?:\s|$)/,
  /^(?:[Ⅰ-Ⅻ]\.?|(?:I{1,3}|IV|VI{0,3}|IX|X)\.)\s*\S/,
  /^제\s*\d+\s*조(?:의\s*\d+)?\s*[([【]/,
  /^(?:Section|SECTION) \d+(?:\.\d+)?\.?(?: [A-Z]|$)/,
  /^\d{1,2}\.(?!\s*\d{1,2}\s*[.월])\s*[^\s\d]/,
  /^\d{1,2}[.-]\d{1,2}\.?\s+[^\s\d(~]/,
  /^[가나다라마바사아자차카타파하]\.\s*\S/,
  /^\d{1,2}\)\s*\S/,
  /^[가나다라마바사아자차카타파하]\)\s*\S/,
  /^\(\d{1,2}\)\s*\S/,
  /^\([가나다라마바사아자차카타파하]\)\s*\S/,
  // A second box on the line makes them check boxes.
  /^[□❏❑■]\s*[^\s□❏❑■☐☑][^□❏❑■☐☑]*$/,
];

/** How deep a division the line's typed marker starts: a lower rank holds the higher ones. */
export function markerRank(line: string): number | undefined {
  const rank = MARKERS.findIndex((marker) => marker.test(line));
  return rank < 0 ? undefined : rank;
}

export const ANNEX_RANK = 0;

/** The line starts with a chapter's number other than the first. */
export function continuesCount(line: string): boolean {
  return /^(?:[Ⅱ-Ⅻ]|(?:[2-9]|[1-9]\d)\.(?!\d))/.test(line);
}
