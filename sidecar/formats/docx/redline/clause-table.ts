import { Paragraph } from 'docx';
import type { ClauseCell, ClauseTable } from '../../../model/compare/clause-table';
import { gridTable, packWord, textRuns } from '../../convert/word';

export function writeClauseTable({ title, subtitle, headings, rows }: ClauseTable): Promise<Buffer> {
  const heading = (text: string): Paragraph[] => [
    new Paragraph({ style: 'TableText', alignment: 'center', children: textRuns(text, { bold: true }) }),
  ];
  const children = [
    new Paragraph({ style: 'Title', alignment: 'center', children: textRuns(title) }),
    new Paragraph({ alignment: 'center', children: textRuns(subtitle) }),
    gridTable([headings.map(heading), ...rows.map((row) => row.map(paragraphsOf))], [1, 1], true),
    new Paragraph({}),
  ];
  return packWord({ title, sections: [{ children }] });
}

function paragraphsOf({ clause, words, remarks }: ClauseCell): Paragraph[] {
  const lines = [
    ...(clause ? [textRuns(clause, { bold: true })] : []),
    words.flatMap(({ text, differs }) => textRuns(text, differs ? { underline: {} } : {})),
    ...remarks.map((remark) => textRuns(remark, { italics: true })),
  ];
  return lines.map((children) => new Paragraph({ style: 'TableText', children }));
}
