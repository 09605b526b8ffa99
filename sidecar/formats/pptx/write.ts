import { type Block, type Document, type Paragraph, PLAIN_TEXT, type Source, type Table } from '../../model/document';
import { blockOf, placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { Insertion, InsertParagraph, InsertRow, Operation, Splice, Traits } from '../../model/operations';
import { placeOf } from '../../model/plan/draft';
import { arrange } from '../../model/predict/arrange';
import { present } from '../../model/refusal';
import { Package } from '../opc/package';
import { PackageDraft } from '../opc/package-draft';
import { OperationsByBlock } from '../writing/by-block';
import type { XmlNode } from '../xml/node';
import { itemsOf } from './items';
import { changeParagraphFormat, element, isTrue } from './properties';
import { editText, newParagraph, ownProperties } from './write-text';

const LEVEL_INDENT = 285_750;

/** The parts that a save edits, each scanned once. A tree prints as it was scanned, but for the edits. */
class Slides extends PackageDraft {
  private readonly byStart = new Map<string, Map<number, XmlNode>>();

  elementAt(source: Source | undefined): XmlNode {
    const { part, start } = present(source, 'source');
    const elements =
      this.byStart.get(part) ??
      new Map(
        this.root(part)
          .descendants()
          .map((node) => [node.start, node]),
      );
    this.byStart.set(part, elements);
    return present(elements.get(start), `element at ${start}`);
  }

  /** The paragraph's element, and that of its copy for older readers. */
  copiesOf({ source, twin }: Block): XmlNode[] {
    return (twin ? [source, twin] : [source]).map((each) => this.elementAt(each));
  }
}

export class SlideWriter {
  private readonly slides: Slides;
  private readonly byBlock = new OperationsByBlock<Operation>();

  constructor(
    source: Package,
    private readonly document: Document,
    private readonly traits: Traits,
  ) {
    this.slides = new Slides(source);
  }

  add(operation: Operation & { block: string }): void {
    this.byBlock.add(operation);
  }

  toBuffer(): Promise<Buffer> {
    const { slides, document } = this;
    const operationsOn = this.byBlock.on;
    const touched = this.byBlock
      .ids()
      .map((id) => placeOf(document, id))
      .sort((a, b) => a.order - b.order);

    // New content copies the saved document, so all of it is made before anything is changed.
    const items = [...new Set(touched.map(({ siblings }) => siblings))].flatMap((siblings) =>
      arrange(siblings, operationsOn, this.traits).flat(),
    );
    const added = items.flatMap(({ block, side, insertion }) =>
      insertion ? slides.copiesOf(block).map((anchor) => ({ anchor, side, node: this.build(insertion, anchor) })) : [],
    );
    const tables = touched.flatMap(({ node }) => (node.type === 'table' ? [node] : []));
    const rowEdits = tables.map((table) => prepareRows(table, operationsOn(table.id), slides));

    for (const { anchor, side, node } of added) if (side === 'before') anchor.before(node);
    for (const { anchor, side, node } of added.reverse()) if (side === 'after') anchor.after(node);
    const paragraphs = touched.flatMap(({ node }) => (node.type === 'paragraph' ? [node] : []));
    const ends = paragraphs.map((paragraph) =>
      slides.copiesOf(paragraph).map((copy) => editParagraph(copy, operationsOn(paragraph.id))),
    );
    // From the last, so that a chain of joins ends up in its first paragraph.
    for (const [index, { id }] of [...paragraphs.entries()].reverse()) {
      if (operationsOn(id).some(({ type }) => type === 'join_paragraphs')) ends[index]?.forEach(joinWithNext);
    }
    for (const { block, deletion, staysEmpty } of items) {
      for (const node of deletion ? slides.copiesOf(block) : []) {
        if (staysEmpty) node.replaceWith(newParagraph(node, itemsOf(node)[0]?.position ?? 'empty', []));
        else node.remove();
      }
    }
    for (const apply of rowEdits) apply();
    return slides.toBuffer();
  }

  private build(insertion: Insertion, anchor: XmlNode): XmlNode {
    if (insertion.type === 'insert_table') throw new Error('A slide takes no new table');
    if (insertion.type === 'insert_paragraph') {
      const paragraph = inserted(insertion, anchor, this.document, this.slides);
      if (insertion.format) changeParagraphFormat(ownProperties(paragraph), insertion.format);
      return paragraph;
    }
    const copy = this.slides.elementAt(blockOf(this.document, insertion.source).source).copy();
    if (insertion.type === 'copy_block' && insertion.splices.length > 0) editText(copy, insertion.splices);
    return copy;
  }
}

/** Returns the last of the parts that the paragraph is split into. */
function editParagraph(node: XmlNode, operations: readonly Operation[]): XmlNode {
  for (const operation of operations) {
    if (operation.type === 'format_block') changeParagraphFormat(ownProperties(node), operation.format);
  }
  const changes = operations.filter((operation) => operation.type === 'splice' || operation.type === 'format_text');
  const splits = operations.filter((operation) => operation.type === 'split_paragraph').sort((a, b) => a.at - b.at);
  if (splits.length === 0 && changes.length > 0) editText(node, changes);
  if (splits.length === 0) return node;

  const parts = [node, ...splits.map(() => node.copy())];
  parts.forEach((part, index) => {
    const [opener, from, to] = [splits[index - 1], splits[index - 1]?.at ?? -1, splits[index]?.at ?? Infinity];
    const removes = [
      { from: -1, to: from },
      { from: to, to: Infinity },
    ];
    const own: Splice = {
      type: 'splice',
      block: '',
      removes,
      at: from,
      ...(opener?.opening ?? { pieces: [], like: 'empty', style: PLAIN_TEXT }),
    };
    const isElsewhere = ({ at }: Splice): boolean => at <= from || to < at;
    editText(part, [
      own,
      ...changes.map((change) =>
        change.type === 'splice' && isElsewhere(change) ? { ...change, pieces: [] } : change,
      ),
    ]);
  });
  node.after(...parts.slice(1));
  return parts.at(-1) ?? node;
}

/** The first that has text gives its properties. */
function joinWithNext(paragraph: XmlNode): void {
  const next = present(paragraph.sibling(1), 'next paragraph');
  const last = itemsOf(paragraph).at(-1)?.node;
  if (last) last.after(...itemsOf(next.remove()).map(({ node }) => node.remove()));
  else paragraph.setChildren(next.remove().takeChildren());
}

function inserted(
  { like, kind, level, pieces }: InsertParagraph,
  anchor: XmlNode,
  document: Document,
  slides: Slides,
): XmlNode {
  const model = like && (placesOf(document).get(like.block)?.node as Paragraph);
  if (like && model) {
    const paragraph = newParagraph(slides.elementAt(model.source), like.at, pieces);
    const { numbering } = model.style.look;
    if (kind === 'list_item' && numbering && numbering.level !== level - 1) {
      setLevel(paragraph, level - 1, numbering.level);
      if (numbering.levels[level - 1]?.format === 'none') addBullet(paragraph);
    }
    return paragraph;
  }
  const paragraph = newParagraph(anchor, itemsOf(anchor)[0]?.position ?? 'empty', pieces);
  paragraph.child('pPr')?.remove();
  const properties = ownProperties(paragraph);
  if (kind === 'paragraph') {
    properties.setAttribute('marL', 0).setAttribute('indent', 0).append(element(anchor, 'buNone'));
  } else {
    properties.setAttribute('marL', LEVEL_INDENT).setAttribute('indent', -LEVEL_INDENT);
    addBullet(paragraph);
    setLevel(paragraph, level - 1, 0);
  }
  return paragraph;
}

/** A paragraph that has its own indent keeps it from the level's, so that moves too. */
function setLevel(paragraph: XmlNode, level: number, former: number): void {
  const properties = ownProperties(paragraph).setAttribute('lvl', level || undefined);
  const margin = properties.number('marL');
  if (margin !== undefined) properties.setAttribute('marL', Math.max(0, margin + (level - former) * LEVEL_INDENT));
}

function addBullet(paragraph: XmlNode): void {
  const properties = ownProperties(paragraph);
  const bullet = element(paragraph, 'buChar').setAttribute('char', '•');
  const next = properties.elements().find(({ name }) => ['tabLst', 'defRPr', 'extLst'].includes(name));
  if (next) next.before(bullet);
  else properties.append(bullet);
}

/** Makes the new rows, and returns what puts them in and takes the deleted ones out. */
function prepareRows(table: Table, operations: readonly Operation[], slides: Slides): () => void {
  const rows = table.rows.map(({ source }) => slides.elementAt(source));
  const insertions = operations.filter((operation) => operation.type === 'insert_row');
  const deletions = operations.filter((operation) => operation.type === 'delete_row');
  const added = insertions.map((operation) => ({ index: operation.index, row: newRow(table, operation, slides) }));
  return () => {
    for (const { index, row } of added) {
      if (rows[index]) rows[index].before(row);
      else rows[0]?.parent?.elements('tr').at(-1)?.after(row);
    }
    for (const { index } of deletions) rows[index]?.remove();
  };
}

function newRow(table: Table, { like, cells }: InsertRow, slides: Slides): XmlNode {
  const model = present(table.rows[like], 'row');
  const row = slides.elementAt(model.source).copy();
  // It holds the row's id, which must not repeat.
  row.child('extLst')?.remove();
  const shown = row.elements('tc').filter((cell, column) => column === 0 || !isTrue(cell.attribute('hMerge')));
  shown.forEach((cell, index) => {
    const [first, ...rest] = cell.child('txBody')?.elements('p') ?? [];
    const paragraph = model.cells[index]?.blocks[0] as Paragraph | undefined;
    if (!first || !paragraph) return;
    const at = layoutOf(paragraph).slots.find(({ inline }) => inline.type === 'text')?.position ?? 'empty';
    const lines = (cells[index]?.text ?? '').split('\n');
    first.replaceWith(...lines.map((text) => newParagraph(first, at, [{ text }])));
    for (const other of rest) other.remove();
    cell.setAttribute('id', undefined);
  });
  return row;
}
