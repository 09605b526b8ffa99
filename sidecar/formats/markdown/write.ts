import type { Block, Paragraph, Table } from '../../model/document';
import { blockOf, placesOf } from '../../model/document/places';
import type {
  CopyBlock,
  FormatBlock,
  Insertion,
  InsertParagraph,
  MoveBlock,
  Operation,
  Side,
} from '../../model/operations';
import { isInsertion, takenAway } from '../../model/predict/arrange';
import { present } from '../../model/refusal';
import { OperationsByBlock } from '../writing/by-block';
import { assemble, type Entry } from './assemble';
import { compose, type Frame, type Manuscript, notEditable } from './compose';
import type { Container, Leaf } from './leaves';
import { pathOfNew } from './nesting';
import type { OnBlock } from './operations';
import type { Origin } from './read';
import { newUnits, revise, type Unit } from './revise';
import { checkSupported } from './supported';
import type { Passage } from './tokens';
import { editedTable, newTable } from './write-table';

const DEEPEST_HEADING = 6;
/** The text of a file with a save's operations written into it. */
export class MarkdownDraft {
  readonly warnings = new Set<string>();
  private readonly byBlock = new OperationsByBlock<OnBlock>();
  private readonly touched = new Map<Leaf, { block: Block; origin: Origin }>();
  /** A new list item takes over what followed in the item above it. */
  private readonly successors = new Map<Container, Container>();
  private readonly entries: Entry[] = [];
  private movesBlocks = false;

  /** A paragraph whose end mark goes, and which is written once the next has come. */
  private unfinished: { entry: Entry; units: Unit[]; frame: Frame; next: string } | undefined;

  constructor(private readonly manuscript: Manuscript) {}

  add(operation: OnBlock): void {
    this.byBlock.add(operation);
    const others = [takenAway(operation), operation.type === 'join_paragraphs' ? operation.next : undefined];
    for (const id of [operation.block, ...others.filter((each) => each !== undefined)]) {
      const found = this.locate(id);
      const own = blockOf(
        this.manuscript.document,
        placesOf(this.manuscript.document).get(id)?.node.type === 'cell' ? found.block.id : id,
      );
      checkSupported(operation, this.originOf(own));
      this.touched.set(found.origin.leaf, found);
    }
  }

  toString(): string {
    const { leaves, parsed } = this.manuscript;
    const [first, last] = [leaves[0], leaves.at(-1)];
    return first && last
      ? parsed.text.slice(0, first.start) + this.rewrite(leaves) + parsed.text.slice(last.end)
      : parsed.text;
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

    const operations = this.byBlock.on(found.block.id);
    const insert = (side: Side, following: Leaf | undefined): void => {
      for (const operation of operations.filter(isInsertion)) {
        if (operation.block === found.block.id && operation.side === side) this.addNew(operation, leaf, following);
      }
    };
    insert('before', leaf);
    const entry = { ...saved, path: this.current(leaf.path) };
    if (operations.some((operation) => takenAway(operation) === found.block.id)) this.movesBlocks = true;
    else if (found.block.type === 'table')
      this.entries.push({ ...entry, body: this.tableSource(found.block, this.byBlock.on) });
    else this.addParagraph(entry, found.block, next);
    insert('after', next);
  }

  private tableSource(table: Table, operationsOn: (id: string) => readonly Operation[]): string {
    const { leaf, grid } = this.originOf(table);
    return editedTable({
      manuscript: this.manuscript,
      table,
      grid: present(grid, 'grid'),
      path: leaf.path,
      operationsOn,
    });
  }

  private addParagraph(saved: Entry, paragraph: Paragraph, next: Leaf | undefined): void {
    const { leaf, passage } = this.originOf(paragraph);
    const operations = this.byBlock.on(paragraph.id);
    const joined = this.unfinished?.next === paragraph.id ? this.unfinished : undefined;
    if (!passage || (!joined && operations.every(isInsertion))) return void this.entries.push(saved);

    const restyle = operations.findLast((operation) => operation.type === 'format_block');
    const join = operations.find((operation) => operation.type === 'join_paragraphs');
    const parts = revise(passage.tokens, operations);
    const frame = restyle ? restyledFrame(restyle, leaf) : this.frameOf(passage, leaf);
    if (operations.some(({ type }) => type === 'splice')) this.warnOfAddresses(parts.flat());
    if (restyle ?? join ?? parts.length > 1) this.movesBlocks = true;

    parts.forEach((units, index) => {
      let part = { entry: restyle ? { ...saved, type: typeOf(frame) } : saved, units, frame };
      if (index > 0) {
        const path = this.pathOfNew(levelOf(paragraph), leaf, next, leaf);
        const own = headingFrame(frame.kind === 'atx' ? frame.before.trim().length : 0, path);
        part = { entry: { type: typeOf(own), path, body: '' }, units: unwrapped(units), frame: own };
      }
      if (index === 0 && joined) part = { ...joined, units: [...joined.units, ...unwrapped(units)] };
      else this.entries.push(part.entry);
      if (join && index === parts.length - 1) this.unfinished = { ...part, next: join.next };
      else part.entry.body = part.frame.before + compose(part.units, part.frame, this.manuscript) + part.frame.after;
    });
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

  /** `level` is that of a list item, from 1. */
  private pathOfNew(
    level: number | undefined,
    anchor: Leaf,
    next: Leaf | undefined,
    like: Leaf | undefined,
  ): readonly Container[] {
    const previous = this.entries.at(-1)?.path ?? [];
    const path = pathOfNew({
      level,
      anchor: this.current(anchor.path),
      previous,
      next: this.current(next?.path ?? []),
      continued: next?.continued ?? 0,
      like,
      isLikeAnchor: like === anchor,
    });
    const [item, above] = [path.at(-1), previous[path.length - 1]];
    if (item?.list && above?.list === item.list && above !== item) this.successors.set(above, item);
    return path;
  }

  private addNew(operation: Insertion, anchor: Leaf, next: Leaf | undefined): void {
    this.movesBlocks = true;
    if ('source' in operation) return this.addRelocated(operation, anchor, next);
    if (operation.type === 'insert_table') {
      const path = this.pathOfNew(undefined, anchor, next, undefined);
      return void this.entries.push({ type: 'table', path, body: newTable(operation.rows, path, this.manuscript) });
    }
    const like = this.likeOf(operation)?.leaf;
    const path = this.pathOfNew(operation.kind === 'list_item' ? operation.level : undefined, anchor, next, like);
    const likeLevel = like?.node?.type === 'heading' ? like.node.depth : 0;
    const level = like ? likeLevel : operation.kind === 'heading' ? operation.level : 0;
    this.addText(newUnits(operation.pieces), headingFrame(level, path));
  }

  private addText(units: readonly Unit[], frame: Frame): void {
    this.entries.push({
      type: typeOf(frame),
      path: frame.path,
      body: frame.before + compose(units, frame, this.manuscript),
    });
  }

  /** Running text is spelled anew for its place. Any other block keeps its source, and so stands in no list or quote. */
  private addRelocated(operation: CopyBlock | MoveBlock, anchor: Leaf, next: Leaf | undefined): void {
    const block = blockOf(this.manuscript.document, operation.source);
    const { leaf, passage } = this.originOf(block);
    const splices = operation.type === 'copy_block' ? operation.splices : [];
    const path = this.pathOfNew(block.type === 'paragraph' ? levelOf(block) : undefined, anchor, next, leaf);
    const isVerbatim = path.length + leaf.path.length === 0 && passage?.kind !== 'cell' && passage?.kind !== 'front';
    if (isVerbatim && (block.type === 'table' || splices.length === 0)) {
      const saved = this.manuscript.parsed.text.slice(leaf.bodyStart, leaf.end);
      const body =
        block.type === 'table'
          ? this.tableSource(block, (id) => splices.filter((splice) => splice.block === id))
          : saved;
      return void this.entries.push({ type: leaf.node?.type, path, body });
    }
    if (block.type === 'table' || !passage || !['paragraph', 'atx', 'setext'].includes(passage.kind)) {
      throw notEditable(
        'In Markdown, a table or a block of code can be moved or copied only as it is, outside lists and quotes.',
      );
    }
    this.addText(
      unwrapped(revise(passage.tokens, splices).flat()),
      headingFrame(block.style.look.headingLevel ?? 0, path),
    );
  }
}

function typeOf({ kind }: Frame): string {
  return kind === 'atx' || kind === 'setext' ? 'heading' : 'paragraph';
}

function levelOf({ style: { look } }: Paragraph): number | undefined {
  return look.numbering && look.numbering.level + 1;
}

/** A line ending holds the prefix of its old place. */
function unwrapped(units: readonly Unit[]): Unit[] {
  return units.map((unit) => {
    if (unit.kind === 'wrap') return { ...unit, kind: 'text', source: ' ' };
    return unit.kind === 'break' && !unit.source.startsWith('<') ? { ...unit, position: undefined } : unit;
  });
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
