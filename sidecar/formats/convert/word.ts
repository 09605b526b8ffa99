import {
  BorderStyle,
  Document,
  type IPropertiesOptions,
  type IRunOptions,
  type IStylesOptions,
  Packer,
  type Paragraph,
  Tab,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { writable } from './runs';

// What every Word file that we make has in common. Lengths are in twentieths of a point, sizes in halves.

/** Of A4, between margins of an inch. */
export const TEXT_WIDTH = 9026;

const HEADING_SIZES = [36, 30, 26, 24, 22, 22];
const HAIRLINE = { style: BorderStyle.SINGLE, size: 4, color: 'BFBFBF' };
const MONOSPACE = { font: 'Consolas', size: 19 };

const headings = HEADING_SIZES.map((size, level) => [
  `heading${level + 1}`,
  {
    run: { size, bold: true, color: '1F2937' },
    paragraph: { outlineLevel: level, keepNext: true, spacing: { before: 280, after: 120 } },
  },
]);

const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Arial' }, size: 22 },
      paragraph: { spacing: { after: 140, line: 269, lineRule: 'auto' } },
    },
    title: { run: { size: 44, bold: true }, paragraph: { spacing: { after: 200 } } },
    listParagraph: { paragraph: { spacing: { after: 60 } } },
    ...Object.fromEntries(headings),
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    { id: 'TableText', name: 'Table Text', basedOn: 'Normal', paragraph: { spacing: { after: 0 } } },
    {
      id: 'Quote',
      name: 'Quote',
      basedOn: 'Normal',
      run: { color: '4B5563' },
      paragraph: { indent: { left: 360 }, border: { left: { ...HAIRLINE, size: 18, space: 10 } } },
    },
    {
      id: 'SourceCode',
      name: 'Source Code',
      basedOn: 'Normal',
      run: MONOSPACE,
      paragraph: { spacing: { after: 140, line: 240, lineRule: 'auto' }, shading: { type: 'clear', fill: 'F3F4F6' } },
    },
    { id: 'Rule', name: 'Rule', basedOn: 'Normal', paragraph: { border: { bottom: HAIRLINE } } },
  ],
  characterStyles: [{ id: 'VerbatimChar', name: 'Verbatim Char', run: MONOSPACE }],
};

export function packWord(content: Omit<IPropertiesOptions, 'styles'>): Promise<Buffer> {
  const title = content.title && writable(content.title);
  const author = { creator: 'Countersign', lastModifiedBy: 'Countersign' };
  return Packer.toBuffer(new Document({ ...author, ...content, title, styles: STYLES }));
}

/** Line breaks and tabs become Word's own. */
export function textRuns(text: string, options: IRunOptions = {}): TextRun[] {
  return writable(text.replace(/\r\n?/g, '\n'))
    .split('\n')
    .map((line, index) => {
      const children = line
        .split(/(\t)/)
        .flatMap((piece): (string | Tab)[] => (piece === '\t' ? [new Tab()] : piece ? [piece] : []));
      return new TextRun({ ...options, break: index > 0 ? 1 : undefined, children });
    });
}

/** `shares` gives the columns' widths in proportion to each other. */
export function gridTable(
  rows: readonly (Paragraph | Table)[][][],
  shares: readonly number[],
  hasHeader: boolean,
): Table {
  const total = shares.reduce((sum, share) => sum + share, 0);
  const columnWidths = shares.map((share) => Math.floor((TEXT_WIDTH * share) / total));
  const tableRows = rows.map((cells, index) => {
    const isHeader = hasHeader && index === 0;
    const children = cells.map((content, column) => {
      const width = { size: columnWidths[column] ?? 0, type: WidthType.DXA };
      return new TableCell({
        children: content,
        width,
        shading: isHeader ? { type: 'clear', fill: 'F2F2F2' } : undefined,
      });
    });
    return new TableRow({ children, tableHeader: isHeader || undefined });
  });
  const sides = ['top', 'bottom', 'left', 'right', 'insideHorizontal', 'insideVertical'];
  return new Table({
    rows: tableRows,
    columnWidths,
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    margins: { top: 60, bottom: 60, left: 100, right: 100 },
    borders: Object.fromEntries(sides.map((side) => [side, HAIRLINE])),
  });
}
