export function names(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export const INSERTIONS = names('ins moveTo');
export const DELETIONS = names('del moveFrom');

/** Around runs these track text; inside properties they track a paragraph's mark or a row. */
export const WRAPPERS = names('ins del moveFrom moveTo');

export const PROPERTY_CHANGES = names(
  'rPrChange pPrChange sectPrChange tblPrChange tblPrExChange trPrChange tcPrChange tblGridChange',
);

/** Every element that is a revision by itself. */
export const REVISIONS: ReadonlySet<string> = new Set([
  ...WRAPPERS,
  ...PROPERTY_CHANGES,
  ...names('cellIns cellDel cellMerge numberingChange'),
]);

/** The ends of ranges that outlive the text between them. */
export const ANCHORS = names('bookmarkStart bookmarkEnd permStart permEnd commentRangeStart commentRangeEnd');

/** The ends of the ranges of a move, and of the tracked tags of a content control. */
export const REVISION_RANGE = /^(move(?:From|To)|customXml(?:Ins|Del|MoveFrom|MoveTo))Range(Start|End)$/;

/** These hold blocks, rows or cells, and a reader sees through them. */
export const TRANSPARENT = names('sdt sdtContent customXml');

export const BLOCKS = names('p tbl sdt customXml altChunk AlternateContent');

/** The children that each element has where there is nothing but text and tables. Those not listed hold properties. */
export const PLAIN_CONTENT: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ['body', names('p tbl')],
  ['tbl', names('tblPr tblGrid tr')],
  ['tr', names('tblPrEx trPr tc')],
  ['tc', names('tcPr p tbl')],
  ['p', names('pPr r proofErr')],
  ['r', names('rPr t tab noBreakHyphen softHyphen lastRenderedPageBreak')],
]);
