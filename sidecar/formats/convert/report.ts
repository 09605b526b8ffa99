import { type IRunOptions, Paragraph, type Table } from 'docx';
import { type DiffPart, diffWords } from '../../model/wording/word-diff';
import type { ReportedChange, ReviewReport } from './types';
import { gridTable, packWord, textRuns } from './word';

/** Shown by formatting and not as revisions, so that nobody can accept or reject them in the report. */
const REDLINE: Record<DiffPart['kind'], IRunOptions> = {
  same: {},
  removed: { strike: true, color: 'B42318' },
  added: { underline: {}, color: '067647' },
};

export function writeReport({ documentName, facts, disclosures, changes }: ReviewReport): Promise<Buffer> {
  const children = [
    styled('Title', 'Review report'),
    factTable([{ label: 'Document', value: documentName }, ...facts]),
    styled('Heading1', 'Disclosures'),
    ...(disclosures.length > 0 ? disclosures : ['None.']).map((disclosure) => styled('Normal', disclosure)),
    styled('Heading1', `Changes (${changes.length})`),
    ...changes.flatMap(changeSection),
    new Paragraph({}),
  ];
  return packWord({ title: `Review report: ${documentName}`, sections: [{ children }] });
}

function changeSection({ heading, before, after, facts }: ReportedChange, index: number): (Paragraph | Table)[] {
  const redline = diffWords(before, after).flatMap(({ kind, text }) =>
    textRuns(text.replaceAll('\ufffc', '[object]'), REDLINE[kind]),
  );
  return [
    styled('Heading2', `Change ${index + 1}: ${heading}`),
    ...(redline.length > 0 ? [new Paragraph({ children: redline, keepNext: true })] : []),
    ...(facts.length > 0 ? [factTable(facts)] : []),
  ];
}

function styled(style: string, text: string, options?: IRunOptions): Paragraph {
  return new Paragraph({ style, children: textRuns(text, options) });
}

function factTable(facts: ReviewReport['facts']): Table {
  const rows = facts.map(({ label, value }) => [
    [styled('TableText', label, { bold: true })],
    [styled('TableText', value)],
  ]);
  return gridTable(rows, [1, 4], false);
}
