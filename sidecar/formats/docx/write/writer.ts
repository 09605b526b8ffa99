import { cached } from '../../../model/cached';
import type { Block, Paragraph } from '../../../model/document';
import { blockOf, paragraphOf, tableOf } from '../../../model/document/places';
import { layoutOf } from '../../../model/document/text';
import type {
  Authored,
  CopyBlock,
  DeleteBlock,
  DeleteRow,
  FormatBlock,
  MoveBlock,
  Range,
} from '../../../model/operations';
import { covers } from '../../../model/operations/pieces';
import { present } from '../../../model/refusal';
import { isNote, placeOf } from '../saved';
import { BlockWriter } from './blocks';
import { BreakWriter } from './breaks';
import { CommentWriter } from './comments';
import { copyOfBlock } from './copies';
import { Mover } from './moves';
import { NoteWriter } from './notes';
import { ParagraphWork } from './paragraph';
import { Resolver } from './resolve';
import { trackRowDeletion } from './rows';
import type { Session } from './session';
import { TableWork } from './tables';
import { formatParagraph } from './text';
import { trackMark } from './tracking';

/** Takes down a save's operations by what they touch, and then writes them from the inside out. */
export class Writer {
  readonly comments: CommentWriter;
  readonly notes: NoteWriter;
  readonly breaks: BreakWriter;
  readonly blocks: BlockWriter;
  readonly resolver: Resolver;
  private readonly mover: Mover;
  private readonly paragraphs = new Map<string, ParagraphWork>();
  private readonly tables = new Map<string, TableWork>();
  /** Paragraphs in deleted rows and notes, where even the last mark is tracked. */
  private readonly enclosed: { paragraph: Paragraph; operation: Authored }[] = [];

  constructor(readonly session: Session) {
    this.comments = new CommentWriter(session);
    this.notes = new NoteWriter(session);
    this.breaks = new BreakWriter(session);
    this.blocks = new BlockWriter(session, this.comments);
    this.resolver = new Resolver(session);
    this.mover = new Mover(session, this.notes);
  }

  /** The work on the operation's paragraph, whose runs will part wherever the operation needs them to. */
  paragraph(operation: Authored & { block: string }): ParagraphWork {
    return this.workOn(operation.block).cutFor(operation);
  }

  workOn(id: string): ParagraphWork {
    return cached(
      this.paragraphs,
      id,
      () => new ParagraphWork(this.session, paragraphOf(this.session.file.document, id)),
    );
  }

  table({ block }: { block: string }): TableWork {
    return cached(this.tables, block, () => new TableWork(this.session, tableOf(this.session.file.document, block)));
  }

  formatBlock(operation: Authored<FormatBlock>): void {
    const { node, cell } = placeOf(this.session.file, operation.block);
    if (node.type === 'paragraph') formatParagraph(this, operation);
    else this.table({ block: node.type === 'table' ? node.id : present(cell, 'cell').table.id }).formats.add(operation);
  }

  copyBlock(operation: Authored<CopyBlock>): void {
    this.blocks.insert(operation, operation.sourceType, () => copyOfBlock(this.session, this.notes, operation));
  }

  moveBlock(operation: Authored<MoveBlock>): void {
    this.mover.add(operation, operation.stays.length > 0 ? this.workOn(operation.source) : undefined);
    this.blocks.insert(operation, operation.sourceType, (_, copy) => this.mover.lifted(operation, copy));
  }

  deleteBlock(operation: Authored<DeleteBlock>): void {
    this.blocks.place(operation);
    this.deleteContent(blockOf(this.session.file.document, operation.block), operation);
  }

  deleteRow(operation: Authored<DeleteRow>): void {
    const table = tableOf(this.session.file.document, operation.block);
    this.table(operation).rowChanges.push(operation);
    this.deleteContent({ ...table, rows: table.rows.slice(operation.index, operation.index + 1) }, operation);
  }

  /** Word marks a note as deleted along with its mark in the text. */
  deleteNotes(paragraph: Paragraph, ranges: readonly Range[], operation: Authored): void {
    for (const { inline, position, isLive } of layoutOf(paragraph).slots) {
      if (inline.type !== 'object' || !isLive || !ranges.some((range) => covers(range, position))) continue;
      for (const note of (inline.stories ?? []).filter(isNote)) this.deleteEnclosed(note.blocks, operation);
    }
  }

  finish(): Promise<Buffer> {
    const { session } = this;
    this.resolver.restore();
    for (const work of this.paragraphs.values()) {
      for (const element of session.elements(work.paragraph)) work.apply(element);
    }
    for (const { paragraph, operation } of this.enclosed) {
      for (const element of paragraph.deleted ? [] : session.elements(paragraph))
        trackMark(session, element, 'del', operation);
    }
    for (const table of this.tables.values()) table.apply();
    this.mover.lift();
    this.blocks.apply();
    this.breaks.apply();
    this.mover.markRanges();
    this.comments.removeMarkers();
    this.resolver.finish();
    for (const table of this.tables.values()) table.mergeCells();
    this.notes.removeUnmarked();
    session.renumberCopies();
    session.printStories();
    this.notes.addNew();
    return session.package.toBuffer();
  }

  private deleteContent(block: Block, operation: Authored): void {
    if (block.type === 'paragraph') {
      this.workOn(block.id).removeAll(operation);
      this.deleteNotes(block, [{ from: 0, to: Number.POSITIVE_INFINITY }], operation);
      return;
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
}
