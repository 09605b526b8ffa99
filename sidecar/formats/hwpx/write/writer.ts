import { cached } from '../../../model/cached';
import type { Block, Table } from '../../../model/document';
import { anchorsOfThread } from '../../../model/document/comments';
import { paragraphOf } from '../../../model/document/places';
import type {
  AddComment,
  Authored,
  DeleteBlock,
  FormatBlock,
  Insertion,
  Operation,
  ResolveRevisions,
} from '../../../model/operations';
import { sitesOf } from '../../../model/operations/resolve-revisions';
import { takenAway } from '../../../model/predict/arrange';
import { present } from '../../../model/refusal';
import { OperationsByBlock } from '../../writing/by-block';
import { ListEdit } from './blocks';
import type { DocumentDraft } from './document-draft';
import type { LineDraft } from './line-draft';
import { withGroupedMemo, writeMemos } from './memos';
import { renumberNotes, statedNoteNumbers } from './notes';
import { ParagraphEdit, type ParagraphWrite } from './paragraph-edit';
import { writeParagraphFormat } from './paragraph-format';
import { applyVerdicts, findVerdicts } from './revisions';
import { editTable } from './tables';

type OnBlock = Authored & { block: string };

interface ParagraphWork {
  operations: Operation[];
  writes: ((edit: ParagraphEdit) => void)[];
  memos: Authored<AddComment>[];
}

/** Gathers the operations of one save by what they work on, and then writes them in the order that they need. */
export class Writer {
  private readonly paragraphs = new Map<string, ParagraphWork>();
  private readonly placements = new OperationsByBlock();
  private readonly makers = new Map<Operation, () => LineDraft>();
  private readonly lists = new Set<Block[]>();
  private readonly boxes = new OperationsByBlock();
  private readonly tables = new Set<Table>();
  /** The new words of each memo that changes; none if it goes. */
  private readonly memoTexts = new Map<string, string | undefined>();

  constructor(
    private readonly draft: DocumentDraft,
    private readonly isTracked: (operation: Operation) => boolean,
  ) {}

  inParagraph<Op extends OnBlock>(operation: Op, write: ParagraphWrite<Op>): void {
    const author = this.isTracked(operation) ? operation.author : undefined;
    this.workOn(operation.block, operation).writes.push((edit) => write(edit, operation, author));
  }

  /** For an operation that adds a paragraph mark, or takes one away. */
  atParagraphMark<Op extends OnBlock>(operation: Op, write: ParagraphWrite<Op>): void {
    this.inParagraph(operation, write);
    this.lists.add(this.draft.place(operation.block).siblings);
  }

  /** A paragraph's style comes first, so that the other operations format on top of it. */
  format(operation: Authored<FormatBlock>): void {
    if (this.draft.place(operation.block).node.type !== 'paragraph') {
      this.inTable(operation);
      return;
    }
    const { writes } = this.workOn(operation.block, operation);
    writes[operation.format.style ? 'unshift' : 'push']((edit) => writeParagraphFormat(edit, operation));
  }

  addMemo(operation: Authored<AddComment>): void {
    this.workOn(operation.block, operation).memos.push(operation);
  }

  changeMemo<Op extends Authored & { comment: string; text?: string }>(operation: Op, write: ParagraphWrite<Op>): void {
    for (const block of anchorsOfThread(this.draft.file.document, operation.comment)) {
      this.workOn(block, operation).writes.push((edit) => write(edit, operation));
    }
    this.memoTexts.set(operation.comment, operation.text);
  }

  insert<Op extends Authored<Insertion>>(
    insertion: Op,
    make: (draft: DocumentDraft, insertion: Op, isTracked: boolean) => LineDraft,
  ): void {
    this.makers.set(insertion, () => make(this.draft, insertion, this.isTracked(insertion)));
    this.place(insertion);
  }

  place(operation: Authored<Insertion | DeleteBlock>): void {
    this.placements.add(operation);
    for (const id of [operation.block, takenAway(operation) ?? operation.block])
      this.lists.add(this.draft.place(id).siblings);
  }

  inTable(operation: OnBlock): void {
    const { node, cell } = this.draft.place(operation.block);
    this.boxes.add(operation);
    this.tables.add(node.type === 'table' ? node : present(cell, 'place of a cell').table);
  }

  /** The draft has the decisions themselves. One about a paragraph's end may join it to the next. */
  resolve(operation: ResolveRevisions): void {
    for (const { block, on } of sitesOf(this.draft.file.document, operation)) {
      if (on === 'end') this.lists.add(this.draft.place(block).siblings);
    }
  }

  /** The new text of each part that changed. */
  finish(): Map<string, string> {
    const { draft, isTracked } = this;
    const verdicts = findVerdicts(draft);
    for (const [id, { operations, writes, memos }] of this.paragraphs) {
      const edit = new ParagraphEdit(draft, paragraphOf(draft.file.document, id), operations);
      for (const write of writes) write(edit);
      writeMemos(edit, memos);
      edit.finish();
    }
    const made = new Map([...this.makers].map(([insertion, make]) => [insertion, make()]));
    const lists = [...this.lists].map((blocks) => new ListEdit(draft, blocks));
    for (const list of lists) {
      list.rearrange({
        on: this.placements.on,
        made: (insertion) => present(made.get(insertion), 'new paragraph'),
        isTracked,
      });
    }
    if (verdicts.size > 0) for (const line of draft.lines.values()) applyVerdicts(line, verdicts);
    for (const list of lists) list.join();
    for (const table of this.tables) editTable(draft, table, this.boxes.on);
    return this.changedTexts();
  }

  private workOn(block: string, operation: Operation): ParagraphWork {
    const work = cached(this.paragraphs, block, () => ({ operations: [], writes: [], memos: [] }));
    work.operations.push(operation);
    return work;
  }

  private changedTexts(): Map<string, string> {
    const { draft } = this;
    const { archive, sections, header } = draft.file.reading.files;
    const texts = draft.finish();
    const saved = sections.map((part) => archive.text(part));
    let edited = sections.map((part) => texts.get(part) ?? archive.text(part));
    for (const [comment, text] of this.memoTexts)
      edited = edited.map((section) => withGroupedMemo(draft, section, comment, text));
    if (statedNoteNumbers(edited) !== statedNoteNumbers(saved)) edited = renumberNotes(edited);
    for (const [index, part] of sections.entries()) texts.set(part, present(edited[index], part));
    if (draft.header.isChanged) texts.set(header, draft.header.toString());
    return new Map([...texts].filter(([name, text]) => text !== archive.text(name)));
  }
}
