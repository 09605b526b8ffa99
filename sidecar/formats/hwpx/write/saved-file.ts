import { cached } from '../../../model/cached';
import type { Cell, Paragraph, Source, Table } from '../../../model/document';
import { paragraphOf } from '../../../model/document/places';
import type { TextModel } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { PartDraft } from '../../xml/draft';
import type { XmlNode } from '../../xml/node';
import type { ReadFile } from '../read';
import { type Entry, LineDraft } from './line-draft';
import type { Formatting } from './markup';

/** The elements of a file's sections and master pages, each scanned again when it is first asked for. */
export class Elements {
  protected readonly parts = new Map<string, PartDraft>();

  constructor(readonly file: ReadFile) {}

  elementOf({ source }: Paragraph | Table | Cell): XmlNode {
    return this.elementAt(present(source, 'source'));
  }

  elementAt({ part, start }: Pick<Source, 'part' | 'start'>): XmlNode {
    const { reading, parts } = this.file;
    const open = (): PartDraft =>
      new PartDraft(reading.files.archive.text(part), present(parts.get(part), part).regions);
    return cached(this.parts, part, open).elementAt(start);
  }
}

/** The file as it is saved, which new content copies whatever else this save does to its models. */
export class SavedFile extends Elements {
  private readonly lines = new Map<Paragraph, LineDraft>();

  /** What a style gives; the first style of a file is its plain one. */
  formattingOfStyle(style = this.file.reading.header.entry('styles', '0')): Formatting {
    const reference = (name: string): string => style?.attribute(name) ?? '0';
    return { paraPr: reference('paraPrIDRef'), style: reference('id'), charPr: reference('charPrIDRef') };
  }

  formattingAt({ block, at }: TextModel): Formatting {
    return this.formattingOf(paragraphOf(this.file.document, block), (line) =>
      at === 'empty' ? undefined : line.at(at),
    );
  }

  /** Of a paragraph and its first words. */
  formattingOfParagraph(paragraph: Paragraph): Formatting {
    return this.formattingOf(paragraph, ({ entries }) =>
      entries.find(({ kind, inline }) => kind === 'text' && !inline?.deleted),
    );
  }

  formattingOfCell({ blocks }: Cell): Formatting {
    const first = blocks.find((block) => block.type === 'paragraph');
    return first ? this.formattingOfParagraph(first) : this.formattingOfStyle();
  }

  frameOf(cell: Cell): string | undefined {
    return this.elementOf(cell).attribute('borderFillIDRef');
  }

  private formattingOf(paragraph: Paragraph, choose: (line: LineDraft) => Entry | undefined): Formatting {
    const node = this.elementOf(paragraph);
    const line = cached(this.lines, paragraph, () => new LineDraft(node, paragraph));
    const entry = choose(line);
    return {
      paraPr: node.attribute('paraPrIDRef') ?? '0',
      style: node.attribute('styleIDRef') ?? '0',
      charPr: entry && entry.kind !== 'marker' ? entry.charPr : line.empty.charPr,
    };
  }
}
