// Usage: node scripts/make-sample.mjs
// Writes the sample contract. Its parties are invented.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as docx from 'docx';
import { root } from './project.mjs';

const { Paragraph, TextRun } = docx;
const NAVY = '1F3864';
const OTHER_SIDE = { author: "Supplier's counsel", date: '2026-03-02T10:00:00Z' };

/** Text in curly quotes is a defined term, and bold. */
function runs(parts) {
  return parts.flatMap((part) => {
    if (typeof part !== 'string') return part;
    return part
      .split(/(?<=“)(.*?)(?=”)/)
      .map((text, index) => new TextRun({ text, bold: index % 2 === 1 || undefined }));
  });
}

const numbered = (level) => ({ reference: 'clauses', level });
const heading = (text) => new Paragraph({ text, heading: 'Heading1', numbering: numbered(0) });
const clause = (...parts) => new Paragraph({ children: runs(parts), numbering: numbered(1), spacing: { after: 120 } });

function table(widths, [head, ...rows]) {
  const cell = (text, column, isHead) =>
    new docx.TableCell({
      width: { size: widths[column], type: 'dxa' },
      shading: isHead ? { fill: 'E7ECF5' } : undefined,
      children: [
        new Paragraph({
          alignment: column === widths.length - 1 ? 'right' : undefined,
          children: [new TextRun({ text, bold: isHead || undefined })],
        }),
      ],
    });
  const row = (texts, isHead) =>
    new docx.TableRow({
      tableHeader: isHead || undefined,
      children: texts.map((text, column) => cell(text, column, isHead)),
    });
  const line = { style: 'single', size: 4, color: 'A9B4C8' };
  return new docx.Table({
    columnWidths: widths,
    width: { size: widths.reduce((sum, width) => sum + width), type: 'dxa' },
    indent: { size: 560, type: 'dxa' },
    margins: { top: 50, bottom: 50, left: 110, right: 110 },
    borders: { top: line, bottom: line, left: line, right: line, insideHorizontal: line, insideVertical: line },
    rows: [row(head, true), ...rows.map((texts) => row(texts, false))],
  });
}

const body = [
  new Paragraph({ text: 'Services Agreement', heading: 'Title' }),
  new Paragraph({
    spacing: { after: 120 },
    children: runs([
      'This agreement is made on 2 March 2026 between Example Hosting Ltd (the “Supplier”) and Sample Retail Inc. (the “Customer”).',
    ]),
  }),
  heading('Services'),
  clause(
    'The Supplier shall host and support the Customer’s online store (the “Services”) with reasonable skill and care.',
  ),
  clause('The Supplier may notify the Customer of any outage that lasts longer than one hour.'),
  heading('Fees and payment'),
  clause('The Customer shall pay each invoice within thirty (30) days of receipt.'),
  clause('The fees are as follows, before sales tax.', new docx.FootnoteReferenceRun(1)),
  table(
    [4200, 2100, 2100],
    [
      ['Service', 'Billed', 'Fee'],
      ['Hosting', 'Monthly', 'USD 12,500'],
      ['Support', 'Hourly', 'USD 180'],
    ],
  ),
  heading('Liability'),
  clause(
    'Each party’s total liability is limited to ',
    new docx.CommentRangeStart(0),
    'the fees paid in the last twelve months',
    new docx.CommentRangeEnd(0),
    new TextRun({ children: [new docx.CommentReference(0)] }),
    '.',
  ),
  clause(
    'In the event that a party is in breach of this agreement, the other party shall take reasonable steps to reduce its loss.',
  ),
  heading('Term and termination'),
  clause(
    'This agreement runs for ',
    new docx.DeletedTextRun({ id: 1, text: 'two', ...OTHER_SIDE }),
    new docx.InsertedTextRun({ id: 2, text: 'three', ...OTHER_SIDE }),
    ' years from the date above.',
  ),
  clause('The Supplier may raise its fees at any time without notice.'),
  clause('Either party may end this agreement if the other fails to remedy a material breach after written notice.'),
  heading('General'),
  clause(
    'The Customer shall follow the ',
    new docx.ExternalHyperlink({
      link: 'https://example.com/acceptable-use',
      children: [new TextRun({ text: 'Acceptable Use Policy', style: 'Hyperlink' })],
    }),
    '.',
  ),
  clause('This agreement is governed by the laws of New York.'),
];

const level = (index, text) => ({
  level: index,
  format: 'decimal',
  text,
  style: { paragraph: { indent: { left: 560, hanging: 560 } } },
});
const small = (text) => new Paragraph({ children: [new TextRun({ text, size: 17, color: '595959' })] });

const contract = new docx.Document({
  creator: 'Countersign',
  lastModifiedBy: 'Countersign',
  styles: {
    default: {
      document: { run: { font: 'Times New Roman', size: 23 } },
      title: {
        run: { size: 40, bold: true, color: NAVY },
        paragraph: { alignment: 'center', spacing: { after: 240 } },
      },
      heading1: {
        run: { size: 25, bold: true, color: NAVY },
        paragraph: { outlineLevel: 0, spacing: { before: 240, after: 100 } },
      },
    },
  },
  numbering: { config: [{ reference: 'clauses', levels: [level(0, '%1.'), level(1, '%1.%2')] }] },
  footnotes: { 1: { children: [small('Fees are reviewed once a year.')] } },
  comments: {
    children: [
      {
        id: 0,
        author: OTHER_SIDE.author,
        date: new Date(OTHER_SIDE.date),
        children: [new Paragraph('Our insurer requires this cap.')],
      },
    ],
  },
  sections: [
    {
      headers: { default: new docx.Header({ children: [small('Draft for review')] }) },
      footers: { default: new docx.Footer({ children: [small('A sample, and no legal advice')] }) },
      children: body,
    },
  ],
});

await writeFile(path.join(root, 'assets', 'samples', 'agreement.docx'), await docx.Packer.toBuffer(contract));
