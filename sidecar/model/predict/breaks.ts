import type { Block, Inline, Paragraph } from '../document';
import { present } from '../refusal';
import { endingAs, hasContent } from '../revisions/resolve';

/** The paragraph marks that a save adds within paragraphs, and those that it takes from between them. */
export class ParagraphBreaks {
  /** A split travels among the inlines until the paragraph has found its place, with the id of the part that it begins. */
  private readonly marks = new Map<Inline, string>();
  private readonly split = new Set<string>();
  private readonly joined = new Set<string>();

  splitMark(id: string, partId: string): Inline {
    const mark: Inline = { type: 'marker', kind: 'anchor', edge: 'point', content: 'split' };
    this.marks.set(mark, partId);
    this.split.add(id);
    return mark;
  }

  joinNext(id: string): void {
    this.joined.add(id);
  }

  apply(blocks: Block[]): Block[] {
    const isConcerned = ({ id }: Block): boolean => this.split.has(id) || this.joined.has(id);
    if (this.split.size + this.joined.size === 0 || !blocks.some(isConcerned)) return blocks;
    const result: Block[] = [];
    let waiting: Paragraph | undefined;
    for (const block of blocks) {
      if (block.type === 'table') {
        result.push(block);
        continue;
      }
      const parts = this.split.has(block.id) ? this.partsOf(block) : [block];
      if (waiting) parts[0] = join(waiting, present(parts[0], 'paragraph'));
      waiting = this.joined.has(block.id) ? parts.pop() : undefined;
      result.push(...parts);
    }
    return result;
  }

  private partsOf(paragraph: Paragraph): Paragraph[] {
    const parts: Paragraph[] = [{ ...paragraph, inlines: [] }];
    for (const inline of paragraph.inlines) {
      const id = this.marks.get(inline);
      if (id === undefined) parts.at(-1)?.inlines.push(inline);
      else parts.push({ ...paragraph, id, inlines: [] });
    }
    return parts.map((part) => (part === parts.at(-1) ? part : endingAs(part, {})));
  }
}

function join(first: Paragraph, second: Paragraph): Paragraph {
  const keeper = hasContent(first) ? first : second;
  return endingAs({ ...keeper, inlines: [...first.inlines, ...second.inlines] }, second);
}
