import type { Block, Numbering, ObjectInline, Paragraph } from '../../model/document';
import { paragraphsIn } from '../../model/document/text';
import type { Piece } from '../../model/operations';
import { present } from '../../model/refusal';
import { documentFrom, fillTemplate, type NewBlock, type NewParagraph, type NewRun } from '../docx/build';
import type { OpenedFile } from '../format';
import { Archive } from '../zip/archive';
import { loadPictures, type Pictures } from './pictures';
import {
  columnShares,
  isRule,
  type Manuscript,
  manuscriptOf,
  type Run,
  renderedRuns,
  storiesOfKind,
  writable,
} from './runs';
import type { Converter, ConvertOptions, Output } from './types';

const MONOSPACE = 'Consolas';

export function copyDocx({ raw }: OpenedFile): Promise<Output> {
  return documentFrom(present(raw.archive, 'archive'));
}

export function intoDocx(source: OpenedFile, { raw }: OpenedFile, options: ConvertOptions): Promise<Output> {
  return intoArchive(source, present(raw.archive, 'archive'), options);
}

export const intoBlankDocx: Converter = async (source, options) => {
  const { packWord } = await import('./word');
  return intoArchive(
    source,
    new Archive(await packWord({ title: options.title, sections: [{ children: [] }] })),
    options,
  );
};

async function intoArchive(source: OpenedFile, template: Archive, { images }: ConvertOptions): Promise<Output> {
  const manuscript = manuscriptOf(source);
  const reader = new ManuscriptReader(manuscript, await loadPictures(manuscript, images));
  const blocks = storiesOfKind(manuscript.document, 'body').flatMap((story) =>
    story.blocks.map((block) => reader.block(block)),
  );
  const { bytes, dropped } = await fillTemplate(template, blocks);
  return { bytes, dropped: [...manuscript.losses.list(), ...dropped] };
}

/** Says what each block is for, and leaves how it looks to the template. */
class ManuscriptReader {
  constructor(
    private readonly manuscript: Manuscript,
    private readonly pictures: Pictures,
  ) {}

  block(block: Block): NewBlock {
    if (block.type === 'paragraph') return this.paragraph(block);
    const rows = block.rows.map(({ cells }) =>
      cells.map(({ blocks }) => paragraphsIn(blocks).map((each) => this.paragraph(each))),
    );
    return { type: 'table', rows, shares: columnShares(block), hasHeader: block.rows[0]?.isHeader === true };
  }

  private paragraph(paragraph: Paragraph): NewParagraph {
    if (isRule(paragraph)) return { type: 'paragraph', role: 'rule', runs: [] };
    const { headingLevel, numbering, role, alignment, left_indent_pt } = paragraph.style.look;
    const runs = renderedRuns(paragraph, this.manuscript.losses).flatMap((run) =>
      'text' in run ? [pieceOf(run, headingLevel !== undefined)] : this.object(run.object),
    );
    const list = numbering && listOf(numbering);
    return {
      type: 'paragraph',
      runs,
      heading: headingLevel,
      role,
      alignment,
      list,
      indent: list ? undefined : left_indent_pt,
    };
  }

  private object({ kind, content, caption = '' }: ObjectInline): NewRun[] {
    const picture = this.pictures.get(content);
    if (picture) return [{ image: { ...picture, description: writable(caption) } }];
    const notes = kind === 'footnote' ? storiesOfKind(this.manuscript.document, 'footnote') : [];
    const note = notes.find(({ title }) => title?.toLowerCase() === caption.toLowerCase());
    if (!note) return caption ? [{ text: `[${writable(caption)}]` }] : [];
    const lines = paragraphsIn(note.blocks).map((paragraph) =>
      renderedRuns(paragraph, this.manuscript.losses).map((run) =>
        'text' in run ? pieceOf(run, false) : { text: `[${writable(run.object.caption ?? '')}]` },
      ),
    );
    return [{ note: lines.flatMap((pieces, index) => (index > 0 ? [{ text: '\n' }, ...pieces] : pieces)) }];
  }
}

function pieceOf({ text, look, link }: Run & { text: string }, isHeading: boolean): Piece {
  const keys = (['bold', 'italic', 'strike', 'underline', 'superscript', 'subscript'] as const).filter(
    (key) => look[key] && !(key === 'bold' && isHeading),
  );
  const format = { ...Object.fromEntries(keys.map((key) => [key, true])), ...(look.code && { font: MONOSPACE }) };
  return { text, format, link: link?.replace(/["\\]/g, encodeURIComponent) };
}

/** A numbered item's level counts the numbered lists around it, and a bullet's all of them. */
function listOf({ counter, level, levels }: Numbering): NewParagraph['list'] {
  const own = levels[level];
  if (own?.format !== 'decimal') return { ordered: false, level };
  const depth = levels.slice(0, level).filter(({ format }) => format === 'decimal').length;
  return { ordered: true, level: depth, id: counter, start: own.start };
}
