import { type Block, type Document, OBJECT } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import type { Assessment, FormatBlock, InsertParagraph, InsertTable, Operation } from '../../model/operations';
import { combined } from '../../model/operations/together';
import { present, Refusal } from '../../model/refusal';
import { assemble, type Entry } from './assemble';
import { compose, type Frame, type Manuscript, notEditable } from './compose';
import type { Container, Leaf } from './leaves';
import { pathOfNew } from './nesting';
import type { Origin } from './read';
import { newUnits, revise, type Unit } from './revise';
import type { Passage } from './tokens';
import { editedTable, newTable } from './write-table';

const DEEPEST_HEADING = 6;
const VOID_ELEMENT = /^<(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)\b|\/>$/i;

/** The file's text once the operations are written. */
export function write(manuscript: Manuscript, operations: readonly Operation[]): string {
  const { text } = manuscript.parsed;
  const [first, last] = [manuscript.leaves[0], manuscript.leaves.at(-1)];
  if (!first || !last) return text;
  const draft = new MarkdownDraft(manuscript, operations);
  const source = draft.rewrite(manuscript.leaves);
  return text.slice(0, first.start) + source + text.slice(last.end);
}

/** Tries the operation on its own block and the neighbours, which is all that it can affect. */
export function assess(manuscript: Manuscript, given: Operation): Assessment | Refusal {
  if (!('block' in given)) return {};
  const operation = given.type === 'insert_paragraph' ? withPlainModel(manuscript.document, given) : given;
  try {
    const draft = new MarkdownDraft(manuscript, [operation]);
    const { leaves } = manuscript;
    const index = leaves.indexOf(draft.locate(given.block).origin.leaf);
    let [from, to] = [Math.max(0, index - 1), index + 1];
    while (leaves[from]?.continued) from--;
    while (leaves[to]?.continued) to++;
    draft.rewrite(leaves.slice(from, to + 1));
    return { warnings: [...draft.warnings], instead: operation };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Emphasis and code belong to the words that have them, so a new paragraph does not take them over. */
function withPlainModel(document: Document, operation: InsertParagraph): InsertParagraph {
  const model = operation.like && placesOf(document).get(operation.like.block)?.node;
  if (model?.type !== 'paragraph') return operation;
  const { role, headingLevel } = model.style.look;
  const isUnfit = role === 'code' || textOf(model) === OBJECT || (headingLevel && operation.kind === 'paragraph');
  return { ...operation, like: isUnfit ? undefined : { block: model.id, at: 'empty' } };
}

class MarkdownDraft {
  readonly warnings = new Set<string>();
  private readonly byBlock = new Map<string, Operation[]>();
  private readonly touched = new Map<Leaf, { block: Block; origin: Origin }>();
  /** A new list item takes over what followed in the item above it. */
  private readonly successors = new Map<Container, Container>();
  private readonly entries: Entry[] = [];
  private movesBlocks = false;

  constructor(
    private readonly manuscript: Manuscript,
    operations: readonly Operation[],
  ) {
    for (const operation of combined(manuscript.document, operations)) {
      if (!('block' in operation)) continue;
      const found = this.locate(operation.block);
      checkSupported(operation, found.origin);
      this.byBlock.set(operation.block, [...this.operationsOn(operation.block), operation]);
      this.touched.set(found.origin.leaf, found);
    }
  }

  /** The outermost block around the id. */
  locate(id: string): { block: Block; origin: Origin } {
    const place = present(placesOf(this.manuscript.document).get(id), `block ${id}`);
    const node = place.cell?.table ?? place.node;
    const block = node.type === 'image' ? node.paragraph : (node as Block);
    return { block, origin: this.originOf(block) };
  }

  rewrite(leaves: readonly Leaf[]): string {
    leaves.forEach((leaf, index) => this.addLeaf(leaf, leaves[index + 1]));
    const notes = new Set(this.entries.flatMap(({ path }) => path));
    if (leaves.some(({ path }) => path.some((container) => container.kind === 'note' && !notes.has(container)))) {
      throw notEditable('A Markdown footnote cannot be empty.', 'Change its text, or remove its mark from the text.');
    }
    const assembled = assemble(this.entries, this.manuscript);
    if (this.movesBlocks && !assembled.isSound()) {
      throw notEditable(
        'In Markdown this would change how a neighbouring block is nested or read.',
        'Insert at another level or beside another block, or delete the nested blocks first.',
      );
    }
    return assembled.source;
  }

  private originOf({ source }: Block): Origin {
    return present(source && this.manuscript.origins.get(source), 'origin of a block');
  }

  private operationsOn(id: string): readonly Operation[] {
    return this.byBlock.get(id) ?? [];
  }

  private current(path: readonly Container[]): readonly Container[] {
    const latest = (container: Container): Container => {
      const successor = this.successors.get(container);
      return successor ? latest(successor) : container;
    };
    return this.successors.size > 0 ? path.map(latest) : path;
  }

  private addLeaf(leaf: Leaf, next: Leaf | undefined): void {
    const saved = { type: leaf.node?.type, body: this.manuscript.parsed.text.slice(leaf.bodyStart, leaf.end), leaf };
    const found = this.touched.get(leaf);
    if (!found) return void this.entries.push({ ...saved, path: this.current(leaf.path) });

    const operations = this.operationsOn(found.block.id);
    const insert = (side: 'before' | 'after', following: Leaf | undefined): void => {
      for (const operation of operations) {
        if ((operation.type === 'insert_paragraph' || operation.type === 'insert_table') && operation.side === side)
          this.addNew(operation, leaf, following);
      }
    };
    insert('before', leaf);
    if (operations.some(({ type }) => type === 'delete_block')) this.movesBlocks = true;
    else this.entries.push({ ...saved, path: this.current(leaf.path), ...this.edited(found.block, found.origin) });
    insert('after', next);
  }

  private edited(block: Block, { leaf, passage, grid }: Origin): Partial<Entry> {
    const { manuscript } = this;
    if (block.type === 'table') {
      const body = editedTable({
        manuscript,
        table: block,
        grid: present(grid, 'grid'),
        path: leaf.path,
        operationsOn: (id) => this.operationsOn(id),
      });
      return { body };
    }
    const operations = this.operationsOn(block.id);
    const changes = operations.filter((operation) => operation.type === 'splice' || operation.type === 'format_text');
    const restyle = operations.findLast((operation) => operation.type === 'format_block');
    if (!passage || (changes.length === 0 && !restyle)) return {};

    const units = revise(passage.tokens, changes);
    const frame = restyle ? restyledFrame(restyle, leaf) : this.frameOf(passage, leaf);
    const body = frame.before + compose(units, frame, manuscript) + frame.after;
    if (changes.some(({ type }) => type === 'splice')) this.warnOfAddresses(units);
    if (!restyle) return { body };
    this.movesBlocks = true;
    return { body, type: frame.kind === 'atx' ? 'heading' : 'paragraph' };
  }

  private frameOf({ kind, start, end, tokens }: Passage, leaf: Leaf): Frame {
    const { text } = this.manuscript.parsed;
    const gap = kind === 'atx' && tokens.length === 0 ? ' ' : '';
    return {
      kind,
      leaf,
      path: leaf.path,
      before: text.slice(leaf.bodyStart, start) + gap,
      after: text.slice(end, leaf.end),
    };
  }

  private warnOfAddresses(units: readonly Unit[]): void {
    for (const { inline, source, explicit } of units) {
      if (explicit === '[' && source === explicit) this.warnings.add(`The link still leads to ${inline?.content}.`);
    }
  }

  private likeOf({ like }: InsertParagraph): Origin | undefined {
    const node = like && placesOf(this.manuscript.document).get(like.block)?.node;
    return node?.type === 'paragraph' ? this.originOf(node) : undefined;
  }

  private addNew(operation: InsertParagraph | InsertTable, anchor: Leaf, next: Leaf | undefined): void {
    const paragraph = operation.type === 'insert_paragraph' ? operation : undefined;
    const like = paragraph && this.likeOf(paragraph);
    const previous = this.entries.at(-1)?.path ?? [];
    const path = pathOfNew({
      level: paragraph?.kind === 'list_item' ? paragraph.level : undefined,
      anchor: this.current(anchor.path),
      previous,
      next: this.current(next?.path ?? []),
      continued: next?.continued ?? 0,
      like: like?.leaf,
      isLikeAnchor: like?.leaf === anchor,
    });
    const [item, above] = [path.at(-1), previous[path.length - 1]];
    if (item?.list && above?.list === item.list && above !== item) this.successors.set(above, item);
    this.movesBlocks = true;

    if (operation.type === 'insert_table') {
      this.entries.push({ type: 'table', path, body: newTable(operation.rows, path, this.manuscript) });
      return;
    }
    const likeLevel = like?.leaf.node?.type === 'heading' ? like.leaf.node.depth : 0;
    const frame = headingFrame(like ? likeLevel : operation.kind === 'heading' ? operation.level : 0, path);
    const body = frame.before + compose(newUnits(operation.pieces), frame, this.manuscript);
    this.entries.push({ type: frame.kind === 'atx' ? 'heading' : 'paragraph', path, body });
  }
}

/** Level 0 is a plain paragraph. */
function headingFrame(level: number, path: readonly Container[]): Frame {
  if (level > DEEPEST_HEADING) throw notEditable(`Markdown has ${DEEPEST_HEADING} levels of heading.`);
  return level > 0
    ? { kind: 'atx', path, before: `${'#'.repeat(level)} `, after: '' }
    : { kind: 'paragraph', path, before: '', after: '' };
}

function restyledFrame({ format }: FormatBlock, leaf: Leaf): Frame {
  return headingFrame(Number(format.style?.slice(-1) ?? 0), leaf.path);
}

function checkSupported(operation: Operation, { leaf, passage, grid }: Origin): void {
  if (operation.type === 'resize_image') throw notEditable('A Markdown image has no size.');
  if (operation.type === 'format_block') {
    const isProse = leaf.node?.type === 'paragraph' || leaf.node?.type === 'heading';
    if (grid || !isProse || Object.keys(operation.format).some((key) => key !== 'style')) {
      throw notEditable(
        'Markdown has no such formatting of a block.',
        'A paragraph or a heading takes a style: "Heading 1" to "Heading 6", or null.',
      );
    }
  }
  if (('side' in operation || operation.type === 'delete_block') && passage?.kind === 'front') {
    throw notEditable('Front matter is one block, which stays.', 'Add or remove its lines with replace_text.');
  }
  if (operation.type === 'delete_block' && leaf.node?.type === 'html' && !isBalanced(leaf.node.value)) {
    throw notEditable('This HTML block opens or closes an element around other blocks.', 'Change its text instead.');
  }
}

function isBalanced(html: string): boolean {
  const tags = (html.match(/<\/?[a-z][^<>]*>/gi) ?? []).filter((tag) => !VOID_ELEMENT.test(tag));
  return tags.filter((tag) => tag.startsWith('</')).length * 2 === tags.length;
}
