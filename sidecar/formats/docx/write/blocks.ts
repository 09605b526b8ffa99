import type { Block } from '../../../model/document';
import type { Authored } from '../../../model/operations';
import { arrange, type ArrangedBlock, isRemoved, runsOf } from '../../../model/predict/arrange';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { capabilities } from '../capabilities';
import { WRAPPERS } from '../vocabulary';
import type { CommentWriter } from './comments';
import type { Definitions } from './definitions';
import { place } from './markup';
import { newParagraph, newTable, trackMark } from './new-blocks';
import { changeProperties, isOutsideSnapshot, recordChange, snapshotOf } from './properties';
import { insertAt } from './runs';
import type { Copy, Session } from './session';

type Placed = ArrangedBlock<Authored> & { element(): XmlNode };

/**
 * Inserts blocks into one story or cell, and tracks the marks of the paragraphs that come and go. Word cannot
 * track the last mark of a run of paragraphs, so a change there is put on the mark before it (ECMA-376 17.13.5).
 */
export class BlockWriter {
  private readonly commentMarkers = new Map<Authored, ReturnType<CommentWriter['add']>>();

  constructor(
    private readonly session: Session,
    private readonly definitions: Definitions,
    private readonly comments: CommentWriter,
  ) {}

  write(blocks: readonly Block[], operationsOn: (id: string) => readonly Authored[]): void {
    const stretches = arrange(blocks, operationsOn, capabilities);
    const copies: Copy[] = blocks.some(({ twin }) => twin) ? ['source', 'twin'] : ['source'];
    for (const copy of copies) {
      for (const stretch of stretches.filter((items) => items.some(({ side, deletion }) => side ?? deletion))) {
        const placed = this.place(stretch, copy);
        for (const run of runsOf(placed, (table) => !table.side)) this.trackInsertions(run, copy, operationsOn);
        for (const run of runsOf(placed, (table) => !table.deletion)) this.trackDeletions(run);
      }
    }
  }

  private place(stretch: readonly ArrangedBlock<Authored>[], copy: Copy): Placed[] {
    let previous: { block: Block; element: XmlNode } | undefined;
    return stretch.map((item) => {
      const neighbour = (): XmlNode => this.session.element(present(item.block[copy], copy));
      if (!item.side) return { ...item, element: neighbour };
      const beside = item.isOutside ? present(neighbour().ancestor('sdt'), 'control') : neighbour();
      const element = this.build(item, neighbour());
      if (item.side === 'before') beside.before(element);
      else (previous?.block === item.block ? previous.element : beside).after(element);
      if (item.side === 'after') previous = { block: item.block, element };
      return { ...item, element: () => element };
    });
  }

  private build({ type, insertion }: ArrangedBlock<Authored>, near: XmlNode): XmlNode {
    if (insertion?.type === 'insert_table' && type === 'table') return newTable(this.session, near, insertion);
    if (insertion?.type !== 'insert_paragraph') return this.session.markup(near).element('p');
    const paragraph = newParagraph(this.session, this.definitions, near, insertion);
    if (insertion.comment === undefined) return paragraph;
    const markers = this.commentMarkers.get(insertion) ?? this.comments.add(insertion.comment, insertion);
    this.commentMarkers.set(insertion, markers);
    insertAt(paragraph, undefined, markers.start(near));
    return paragraph.append(...markers.end(near));
  }

  private trackInsertions(run: readonly Placed[], copy: Copy, operationsOn: (id: string) => readonly Authored[]): void {
    const [lastOld, last] = [run.findLast(({ side }) => !side), run.at(-1)];
    for (const item of run.filter(({ side }) => side)) {
      const operation = item.insertion ?? present(operationsOn(item.block.id)[0], 'operation');
      if (!lastOld || item !== last) {
        trackMark(this.session, item.element(), 'ins', operation);
        continue;
      }
      moveEnd(this.session, lastOld.element(), item.element());
      trackMark(this.session, lastOld.element(), 'ins', operation);
      // Rejecting joins the two, and readers differ on whose formatting survives: so both have the old one's.
      const saved = this.session.original(lastOld.block[copy]).child('pPr');
      const markup = this.session.markup(item.element());
      const properties = markup.ensure(item.element(), 'pPr');
      recordChange(this.session, properties, snapshotOf(saved), operation);
      recordChange(this.session, markup.ensure(properties, 'rPr'), snapshotOf(saved?.child('rPr')), operation);
      dropEmptyProperties(item.element());
    }
  }

  private trackDeletions(run: readonly Placed[]): void {
    const last = run.at(-1);
    for (const item of run.filter(isRemoved)) {
      const operation = present(item.deletion, 'deletion');
      const marked =
        item === last
          ? present(
              run.findLast((each) => !isRemoved(each)),
              'survivor',
            )
          : item;
      trackMark(this.session, marked.element(), 'del', operation);
      if (marked !== item) this.equalise(item.element(), marked.element().child('pPr'), operation);
    }
  }

  /** Gives the paragraph whose mark stays the formatting of the one that will be joined to it. */
  private equalise(paragraph: XmlNode, model: XmlNode | undefined, operation: Authored): void {
    const adopt = (owner: XmlNode, name: string, wanted: XmlNode | undefined): void => {
      if (owner.child(name, `${name}Change`)) return;
      changeProperties(this.session, owner, name, operation, (properties) => {
        for (const child of properties.elements()) if (!isOutsideSnapshot(child)) child.remove();
        for (const child of snapshotOf(wanted)) place(properties, child);
      });
    };
    adopt(paragraph, 'pPr', model);
    adopt(this.session.markup(paragraph).ensure(paragraph, 'pPr'), 'rPr', model?.child('rPr'));
    dropEmptyProperties(paragraph);
  }
}

function endOf(paragraph: XmlNode): XmlNode[] {
  const marks =
    paragraph
      .child('pPr', 'rPr')
      ?.elements()
      .filter(({ name }) => WRAPPERS.has(name)) ?? [];
  return [...marks, ...(paragraph.child('pPr')?.elements('sectPr') ?? [])];
}

/** Gives a paragraph the section break and the tracked state of another's mark, in place of its own. */
export function moveEnd(session: Session, from: XmlNode, to: XmlNode): void {
  const markup = session.markup(to);
  for (const element of endOf(to)) element.remove();
  for (const element of endOf(from)) {
    const properties = markup.ensure(to, 'pPr');
    place(element.name === 'sectPr' ? properties : markup.ensure(properties, 'rPr'), element.remove());
  }
}

/** Removes the empty properties that this save added to a paragraph. */
export function dropEmptyProperties(paragraph: XmlNode): void {
  for (const properties of [paragraph.child('pPr', 'rPr'), paragraph.child('pPr')]) {
    if (properties && properties.start < 0 && properties.elements().length === 0) properties.remove();
  }
}
