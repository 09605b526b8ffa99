import type { ClauseCell, ClauseTable } from '../../../model/compare/clause-table';
import { writable } from '../../convert/runs';
import { buildHwpx, type NewCell, type NewParagraph, type NewText } from '../build';

export function writeClauseTable({ title, subtitle, headings, rows }: ClauseTable): Promise<Buffer> {
  const heading = (text: string): NewCell => ({ blocks: [line([{ text, bold: true }], 'center')], shading: '#f2f2f2' });
  return buildHwpx({
    title,
    blocks: [
      line([{ text: title, bold: true, size_pt: 16 }], 'center'),
      line([{ text: subtitle }], 'center'),
      {
        type: 'table',
        header: true,
        columns: [1, 1],
        rows: [headings.map(heading), ...rows.map((row) => row.map(cellOf))],
      },
    ],
  });
}

function line(runs: NewText[], alignment: NewParagraph['alignment'] = 'left'): NewParagraph {
  return { type: 'paragraph', alignment, runs: runs.map((run) => ({ ...run, text: writable(run.text) })) };
}

function cellOf({ clause, words, remarks }: ClauseCell): NewCell {
  return {
    blocks: [
      ...(clause ? [line([{ text: clause, bold: true }])] : []),
      line(words.map(({ text, differs }) => ({ text, underline: differs || undefined }))),
      ...remarks.map((text) => line([{ text, italic: true }])),
    ],
  };
}
