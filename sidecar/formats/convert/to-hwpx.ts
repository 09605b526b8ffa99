import type { Block, Paragraph } from '../../model/document';
import { buildHwpx, type NewBlock, type NewParagraph, type NewRun } from '../hwpx/build';
import { loadPictures, type Pictures } from './pictures';
import {
  columnShares,
  isRule,
  type Losses,
  manuscriptOf,
  type Run,
  renderedRuns,
  storiesOfKind,
  writable,
} from './runs';
import type { Converter } from './types';

const QUOTE_INDENT = 20;

export const toHwpx: Converter = async (source, { title = '', images }) => {
  const manuscript = manuscriptOf(source);
  const { document, losses } = manuscript;
  const pictures = await loadPictures(manuscript, images);

  const blocksOf = (blocks: readonly Block[], isHeader = false): NewBlock[] =>
    blocks.map((block): NewBlock => {
      if (block.type === 'paragraph') return paragraphOf(block, isHeader, pictures, losses);
      const rows = block.rows.map((row) =>
        row.cells.map((cell) => ({ blocks: blocksOf(cell.blocks, row.isHeader), shading: cell.style.look.shading })),
      );
      return { type: 'table', rows, header: true, columns: columnShares(block) };
    });

  const blocks = blocksOf(storiesOfKind(document, 'body').flatMap((story) => story.blocks));
  for (const note of storiesOfKind(document, 'footnote')) {
    losses.add('footnotes as such: their text is at the end', 1);
    const [first, ...rest] = blocksOf(note.blocks);
    if (first?.type === 'paragraph') first.runs.unshift({ text: `${writable(note.title ?? '')}) ` });
    if (first) blocks.push(first, ...rest);
  }
  return { bytes: await buildHwpx({ title: writable(title), blocks }), dropped: losses.list() };
};

function paragraphOf(paragraph: Paragraph, isHeader: boolean, pictures: Pictures, losses: Losses): NewParagraph {
  if (isRule(paragraph)) {
    losses.add('horizontal rules', 1);
    return { type: 'paragraph', runs: [] };
  }
  const { headingLevel, numbering, role, alignment, left_indent_pt = 0 } = paragraph.style.look;
  const level = numbering?.levels[numbering.level];
  const runs = renderedRuns(paragraph, losses).map((run) => ({
    ...run,
    look: { ...run.look, bold: headingLevel ? undefined : run.look.bold || isHeader },
  }));
  return {
    type: 'paragraph',
    runs: runs.flatMap((run) => runOf(run, pictures)),
    heading: headingLevel,
    list: numbering && {
      ordered: level?.format === 'decimal',
      level: numbering.level,
      start: level?.start,
      id: numbering.counter,
    },
    indent: numbering ? undefined : left_indent_pt + (role === 'quote' ? QUOTE_INDENT : 0),
    alignment,
  };
}

function runOf(run: Run, pictures: Pictures): NewRun[] {
  if ('text' in run) {
    const { bold, italic, strike, underline, superscript, subscript, code } = run.look;
    return [{ text: run.text, link: run.link, bold, italic, strike, underline, superscript, subscript, code }];
  }
  const caption = writable(run.object.caption ?? '');
  if (run.object.kind === 'footnote') return [{ text: `${caption})`, superscript: true }];
  const picture = pictures.get(run.object.content);
  if (picture) return [{ image: { ...picture, alt: caption } }];
  return caption ? [{ text: `[${caption}]`, link: run.link }] : [];
}
