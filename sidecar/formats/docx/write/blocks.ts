import type { Block } from '../../../model/document';
import type { Authored, Insertion, InsertParagraph, InsertTable } from '../../../model/operations';
import { arrange, type ArrangedBlock, isRemoved, runsOf } from '../../../model/predict/arrange';
import { present } from '../../../model/refusal';
import { OperationsByBlock } from '../../writing/by-block';
import type { XmlNode } from '../../xml/node';
import { placeOf } from '../saved';
import { traits } from '../traits';
import type { CommentWriter } from './comments';
import { dropEmptyProperties, equalise, moveEnd } from './marks';
import { isWrittenAsMove } from './moves';
import { newParagraph } from './new-paragraphs';
import { newTable } from './new-tables';
import { recordChange, snapshotOf } from './properties';
import { insertAt } from './runs';
import type { Copy, Session } from './session';
import { trackMark } from './tracking';

type Placed = ArrangedBlock<Authored> & { element(): XmlNode };

/** Makes a new block, for one copy of its story. Its content is tracked; whether its mark is depends on where it stands. */
type Build = (near: XmlNode, copy: Copy) => XmlNode;

/**
 * Inserts blocks into stories and cells, and tracks the marks of the paragraphs that come and go. Word cannot
 * track the last mark of a run of paragraphs, so a change there is put on the mark before it (ECMA-376 17.13.5).
 */
export class BlockWriter {
  private readonly operations = new OperationsByBlock();
  private readonly builders = new Map<Authored, { type: Block['type']; build: Build }>();

  constructor(
    private readonly session: Session,
    private readonly comments: CommentWriter,
  ) {}

  /** For an operation by which a block comes or goes. */
  place(operation: Authored & { block: string }): void {
    this.operations.add(operation);
  }

  insert(operation: Authored<Insertion>, type: Block['type'], build: Build): void {
    this.place(operation);
    this.builders.set(operation, { type, build });
  }

  insertParagraph(operation: Authored<InsertParagraph>): void {
    const markers = operation.comment === undefined ? undefined : this.comments.add(operation.comment, operation);
    this.insert(operation, 'paragraph', (near) => {
      const paragraph = newParagraph(this.session, near, operation);
      if (!markers) return paragraph;
      insertAt(paragraph, undefined, markers.start(near));
      return paragraph.append(...markers.end(near));
    });
  }

  insertTable(operation: Authored<InsertTable>): void {
    this.insert(operation, 'table', (near) => newTable(this.session, near, operation));
  }

  apply(): void {
    const containers = new Set(this.operations.ids().map((id) => placeOf(this.session.file, id).siblings));
    for (const blocks of containers) {
      const stretches = arrange(blocks, this.operations.on, traits).filter((items) =>
        items.some(({ side, deletion }) => side ?? deletion),
      );
      const copies: Copy[] = blocks.some(({ twin }) => twin) ? ['source', 'twin'] : ['source'];
      for (const copy of copies) for (const stretch of stretches) this.write(stretch, copy);
    }
  }

  private write(stretch: readonly ArrangedBlock<Authored>[], copy: Copy): void {
    const placed = this.putInPlace(stretch, copy);
    for (const run of runsOf(placed, (table) => !table.side)) this.trackInsertions(run, copy);
    for (const run of runsOf(placed, (table) => !table.deletion)) this.trackDeletions(run);
  }

  private putInPlace(stretch: readonly ArrangedBlock<Authored>[], copy: Copy): Placed[] {
    let previous: { block: Block; element: XmlNode } | undefined;
    return stretch.map((item) => {
      const neighbour = (): XmlNode => this.session.element(present(item.block[copy], copy));
      if (!item.side) return { ...item, element: neighbour };
      const beside = item.isOutside ? present(neighbour().ancestor('sdt'), 'control') : neighbour();
      const builder = item.insertion && this.builders.get(item.insertion);
      // The empty paragraph that a table needs beside it has the table's operation, or none.
      const element =
        builder?.type === item.type ? builder.build(neighbour(), copy) : this.session.markup(neighbour()).element('p');
      if (item.side === 'before') beside.before(element);
      else (previous?.block === item.block ? previous.element : beside).after(element);
      if (item.side === 'after') previous = { block: item.block, element };
      return { ...item, element: () => element };
    });
  }

  private trackInsertions(run: readonly Placed[], copy: Copy): void {
    const { session } = this;
    const [lastOld, last] = [run.findLast(({ side }) => !side), run.at(-1)];
    for (const item of run.filter(({ side }) => side)) {
      const operation = item.insertion ?? present(this.operations.on(item.block.id)[0], 'operation');
      const name = item.insertion && isWrittenAsMove(session, operation) ? 'moveTo' : 'ins';
      if (!lastOld || item !== last) {
        trackMark(session, item.element(), name, operation);
        continue;
      }
      moveEnd(session, lastOld.element(), item.element());
      trackMark(session, lastOld.element(), name, operation);
      // Rejecting joins the two, and readers differ on whose formatting survives: so both have the old one's.
      const saved = session.original(lastOld.block[copy]).child('pPr');
      const markup = session.markup(item.element());
      const properties = markup.ensure(item.element(), 'pPr');
      recordChange(session, properties, snapshotOf(saved), operation);
      recordChange(session, markup.ensure(properties, 'rPr'), snapshotOf(saved?.child('rPr')), operation);
      dropEmptyProperties(item.element());
    }
  }

  private trackDeletions(run: readonly Placed[]): void {
    const { session } = this;
    const survivor = run.findLast((each) => !isRemoved(each));
    for (const item of run.filter(isRemoved)) {
      const operation = present(item.deletion, 'deletion');
      const marked = item === run.at(-1) ? present(survivor, 'survivor') : item;
      trackMark(session, marked.element(), isWrittenAsMove(session, operation) ? 'moveFrom' : 'del', operation);
      if (marked !== item) equalise(session, item.element(), marked.element().child('pPr'), operation);
    }
  }
}
