import type { Block, Document, Paragraph, Source, Table } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { Capabilities, InsertParagraph, InsertRow, Operation } from '../../model/operations';
import { combined } from '../../model/operations/together';
import { arrange } from '../../model/predict/arrange';
import { present } from '../../model/refusal';
import { Package } from '../opc/package';
import { PackageDraft } from '../opc/package-draft';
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

export function write(
  source: Package,
  document: Document,
  operations: readonly Operation[],
  capabilities: Capabilities,
): Promise<Buffer> {
  const slides = new Slides(source);
  const places = placesOf(document);
  const byBlock = new Map<string, Operation[]>();
  for (const operation of combined(document, operations)) {
    if ('block' in operation) byBlock.set(operation.block, [...(byBlock.get(operation.block) ?? []), operation]);
  }
  const operationsOn = (id: string): Operation[] => byBlock.get(id) ?? [];
  const touched = [...byBlock.keys()].map((id) => present(places.get(id), `block ${id}`));

  // New content copies the saved document, so all of it is made before anything is changed.
  const items = [...new Set(touched.map(({ siblings }) => siblings))].flatMap((siblings) =>
    arrange(siblings, operationsOn, capabilities).flat(),
  );
  const paragraphs = items.flatMap(({ block, side, insertion }) => {
    if (insertion?.type !== 'insert_paragraph') return [];
    return slides
      .copiesOf(block)
      .map((anchor) => ({ anchor, side, node: inserted(insertion, anchor, document, slides) }));
  });
  const tables = touched.flatMap(({ node }) => (node.type === 'table' ? [node] : []));
  const rowEdits = tables.map((table) => prepareRows(table, operationsOn(table.id), slides));

  for (const { node } of touched) {
    if (node.type === 'paragraph') for (const copy of slides.copiesOf(node)) editParagraph(copy, operationsOn(node.id));
  }
  for (const { anchor, side, node } of paragraphs) if (side === 'before') anchor.before(node);
  for (const { anchor, side, node } of paragraphs.reverse()) if (side === 'after') anchor.after(node);
  for (const { block, deletion, staysEmpty } of items) {
    for (const node of deletion ? slides.copiesOf(block) : []) {
      if (staysEmpty) node.replaceWith(newParagraph(node, itemsOf(node)[0]?.position ?? 'empty', []));
      else node.remove();
    }
  }
  for (const apply of rowEdits) apply();
  return slides.toBuffer();
}

function editParagraph(node: XmlNode, operations: readonly Operation[]): void {
  const changes = operations.filter((operation) => operation.type === 'splice' || operation.type === 'format_text');
  if (changes.length > 0) editText(node, changes);
  for (const operation of operations) {
    if (operation.type === 'format_block') changeParagraphFormat(ownProperties(node), operation.format);
  }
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
