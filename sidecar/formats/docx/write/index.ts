import type { Block, Paragraph, Story, Table } from '../../../model/document';
import { placesOf } from '../../../model/document/places';
import { layoutOf } from '../../../model/document/text';
import type { Authored } from '../../../model/operations';
import { combined, decisionsOf } from '../../../model/operations/together';
import { present } from '../../../model/refusal';
import type { WriteOptions } from '../../format';
import type { XmlNode } from '../../xml/node';
import type { WordFile } from '../read';
import { BlockWriter } from './blocks';
import { CommentWriter } from './comments';
import { Definitions } from './definitions';
import { trackMark } from './new-blocks';
import { editParagraph, type ParagraphWork } from './paragraph';
import { removeContainer } from './removal';
import { Resolver } from './resolve';
import { trackRowDeletion } from './rows';
import { Session } from './session';
import { editTable } from './tables';

export function writeWordFile(file: WordFile, operations: readonly Authored[], options: WriteOptions): Promise<Buffer> {
  return new Writer(new Session(file, options), combined(file.document, operations)).write();
}

/** Sorts a save's operations by what they touch, and writes them from the inside out. */
class Writer {
  private readonly byBlock = new Map<string, Authored[]>();
  private readonly paragraphs = new Map<Paragraph, ParagraphWork>();
  private readonly tables = new Set<Table>();
  private readonly containers = new Set<Block[]>();
  /** Paragraphs in deleted rows and notes, where even the last mark is tracked. */
  private readonly enclosed: { paragraph: Paragraph; operation: Authored }[] = [];
  private readonly definitions: Definitions;
  private readonly comments: CommentWriter;

  constructor(
    private readonly session: Session,
    private readonly operations: readonly Authored[],
  ) {
    this.definitions = new Definitions(session);
    this.comments = new CommentWriter(session, this.definitions);
  }

  write(): Promise<Buffer> {
    const { session } = this;
    const operationsOn = (id: string): readonly Authored[] => this.byBlock.get(id) ?? [];
    const resolver = new Resolver(session, decisionsOf(this.operations));
    resolver.restore();
    for (const operation of this.operations) this.sort(operation);

    for (const [paragraph, work] of this.paragraphs) {
      for (const element of session.elements(paragraph)) editParagraph(session, paragraph, element, work);
    }
    for (const { paragraph, operation } of this.enclosed) {
      for (const element of paragraph.deleted ? [] : session.elements(paragraph))
        trackMark(session, element, 'del', operation);
    }
    for (const table of this.tables) editTable(session, table, operationsOn);
    const blockWriter = new BlockWriter(session, this.definitions, this.comments);
    for (const blocks of this.containers) blockWriter.write(blocks, operationsOn);

    resolver.finish();
    this.removeNotes();
    session.renumberCopies();
    return this.print();
  }

  private workOn(paragraph: Paragraph): ParagraphWork {
    const work = this.paragraphs.get(paragraph) ?? { operations: [], anchors: [] };
    this.paragraphs.set(paragraph, work);
    return work;
  }

  private sort(operation: Authored): void {
    if (
      operation.type === 'resolve_revisions' ||
      operation.type === 'edit_comment' ||
      operation.type === 'delete_comment'
    )
      return;
    if (operation.type === 'resolve_comment') return this.comments.resolve(operation.comment);
    if (operation.type === 'reply_comment') {
      for (const anchor of this.comments.reply(operation))
        this.workOn(this.session.node(anchor.block) as Paragraph).anchors.push(anchor);
      return;
    }
    const { block } = operation;
    const { node, siblings, cell } = present(placesOf(this.session.file.document).get(block), block);
    this.byBlock.set(block, [...(this.byBlock.get(block) ?? []), operation]);
    if (operation.type === 'insert_paragraph' || operation.type === 'insert_table') {
      this.containers.add(siblings);
    } else if (operation.type === 'delete_block') {
      this.containers.add(siblings);
      this.deleteContent(node as Block, operation);
    } else if (node.type !== 'paragraph') {
      const table = node.type === 'table' ? node : present(cell, 'cell').table;
      this.tables.add(table);
      if (operation.type === 'delete_row')
        this.deleteContent({ ...table, rows: table.rows.slice(operation.index, operation.index + 1) }, operation);
    } else if (operation.type === 'add_comment') {
      const make = this.comments.add(operation.text, operation);
      this.workOn(node).anchors.push(
        { block, at: operation.from, edge: 'start', make: make.start },
        { block, at: operation.to, edge: 'end', make: make.end },
      );
    } else {
      this.workOn(node).operations.push(operation);
      if (operation.type === 'splice')
        for (const { from, to } of operation.removes) this.deleteNotes(node, operation, from, to);
    }
  }

  private deleteContent(block: Block, operation: Authored): void {
    if (block.type === 'paragraph') {
      this.workOn(block).deletion = operation;
      return this.deleteNotes(block, operation, 0, Number.POSITIVE_INFINITY);
    }
    for (const row of block.rows) {
      trackRowDeletion(this.session, row, operation);
      for (const cell of row.cells) this.deleteEnclosed(cell.blocks, operation);
    }
  }

  private deleteEnclosed(blocks: readonly Block[], operation: Authored): void {
    // What is written directly goes whole, with the row or the note's mark.
    for (const block of this.session.isTracked(operation) ? blocks : []) {
      this.deleteContent(block, operation);
      if (block.type === 'paragraph') this.enclosed.push({ paragraph: block, operation });
    }
  }

  /** Word marks a note as deleted along with its mark in the text. */
  private deleteNotes(paragraph: Paragraph, operation: Authored, from: number, to: number): void {
    for (const { inline, position, isLive } of layoutOf(paragraph).slots) {
      if (inline.type !== 'object' || !isLive || position < from || position >= to) continue;
      for (const note of (inline.stories ?? []).filter(isNote)) this.deleteEnclosed(note.blocks, operation);
    }
  }

  private removeNotes(): void {
    const { session } = this;
    const references = session.removed.flatMap(({ node }) => node.descendants('footnoteReference', 'endnoteReference'));
    const gone = new Set(
      references.map((reference) => `${reference.name.replace('Reference', '')} ${reference.attribute('id')}`),
    );
    if (gone.size === 0) return;
    for (const note of new Set(
      placesOf(session.file.document).all.flatMap(({ inner }) => (inner && isNote(inner) ? [inner] : [])),
    )) {
      const source = present(note.source, 'source');
      if (gone.has(`${note.kind} ${session.original(source).attribute('id')}`))
        removeContainer(session, source.part, session.element(source));
    }
  }

  private print(): Promise<Buffer> {
    const { session } = this;
    for (const [part, draft] of session.editedParts()) {
      const text = draft.toString();
      session.package.setText(part, text);
      const named = new Set(
        session.removed.filter((each) => each.part === part).flatMap(({ node }) => relationshipIds(node)),
      );
      for (const id of named)
        if (!text.includes(`"${id}"`) && !text.includes(`'${id}'`)) session.package.dropObject(part, id);
    }
    return session.package.toBuffer();
  }
}

function isNote({ kind }: Story): boolean {
  return kind === 'footnote' || kind === 'endnote';
}

function relationshipIds(node: XmlNode): string[] {
  return node.descendants().flatMap((element) => {
    const isRelationship = (name: string): boolean =>
      element.tag.scope.namespaces.get(name.split(':')[0] ?? '')?.endsWith('/relationships') ?? false;
    return element.attributes().flatMap(([name, value]) => (isRelationship(name) ? [value] : []));
  });
}
