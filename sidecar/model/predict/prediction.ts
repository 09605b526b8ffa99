import { cached } from '../cached';
import type { Block, Comment, Document, Inline } from '../document';
import { listComments, withoutComments } from '../document/comments';
import { ancestry, blockOf, placesOf, tableOf } from '../document/places';
import { rewrite, rewriteBlock, type Rewriter, withShared } from '../document/tree';
import { type Authored, definitionOf, type Insertion, type Operation, type Traits } from '../operations';
import { present } from '../refusal';
import { withControlsFollowing } from '../revisions/control-states';
import { type Decide, resolveRevisions } from '../revisions/resolve';
import { editBlocks } from './blocks';
import { ParagraphBreaks } from './breaks';
import { ParagraphEdit } from './paragraph';
import { TableEdit } from './tables';

/** Takes down what each operation of a save says that it does, and then makes the document that results. */
export class Prediction {
  /** About the file's own revision marks, by id. */
  readonly decisions = new Map<string, 'accept' | 'reject'>();
  readonly deletedComments = new Set<string>();
  private readonly paragraphs = new Map<string, ParagraphEdit>();
  private readonly tables = new Map<string, TableEdit>();
  private readonly builders = new Map<Operation, () => Block>();
  /** By the id of each block that comes, goes or gets a neighbour. */
  private readonly placements = new Map<string, Operation[]>();
  private readonly breaks = new ParagraphBreaks();
  private readonly newComments: Comment[] = [];
  private readonly commentChanges = new Map<string, Partial<Comment>>();
  private readonly involved = new Set<string>();
  private current: Operation | undefined;

  private idCount = 0;

  /** With `onlyId`, everything new has that id. */
  constructor(
    readonly document: Document,
    operations: readonly Operation[],
    readonly traits: Traits,
    private readonly onlyId?: string,
  ) {
    for (const operation of operations) {
      this.current = operation;
      definitionOf(operation).predict(operation, this);
    }
  }

  /** A provisional id. It starts with `+`, and then with the `owner` of the operation at hand, if that has one. */
  newId(letter: string): string {
    const owner = this.current && 'owner' in this.current ? `${String(this.current.owner)}.` : '';
    return this.onlyId ?? `+${owner}${letter}${++this.idCount}`;
  }

  paragraph(id: string): ParagraphEdit {
    this.involve(id);
    return cached(this.paragraphs, id, () => new ParagraphEdit());
  }

  table(id: string): TableEdit {
    this.involve(id);
    return cached(this.tables, id, () => new TableEdit(tableOf(this.document, id), this.traits));
  }

  /** `arrange` says where among its neighbours the block comes to stand. */
  addBlock(insertion: Insertion, build: () => Block): void {
    this.builders.set(insertion, build);
    this.place(insertion.block);
  }

  removeBlock(id: string): void {
    this.place(id);
  }

  split(id: string, at: number): void {
    const mark = this.breaks.splitMark(id, this.newId('p'));
    this.paragraph(id).insert(at, 'split', () => [mark]);
  }

  joinNext(id: string): void {
    this.involve(id);
    this.breaks.joinNext(id);
  }

  /** Returns the new comment's id. */
  addComment(operation: Operation | Authored, text: string, parent?: string): string {
    const id = this.newId('m');
    this.newComments.push({ id, author: 'author' in operation ? operation.author : '', text, parent });
    return id;
  }

  changeComment(id: string, change: Partial<Comment>): void {
    this.commentChanges.set(id, { ...this.commentChanges.get(id), ...change });
  }

  /** Whether the inline is deleted once this save's revisions are resolved. */
  staysDeleted({ deleted }: Inline): boolean {
    return deleted !== undefined && this.decisions.get(deleted.id) !== 'reject';
  }

  /** The block of an insertion. Undefined if another type is asked for: the empty paragraph beside a new table. */
  build(insertion: Insertion, type?: Block['type']): Block | undefined {
    this.current = insertion;
    const block = this.builders.get(insertion)?.();
    return type === undefined || block?.type === type ? block : undefined;
  }

  /** A block of the saved document with these operations made in it, and none of this save's. */
  editedAlone(id: string, operations: readonly Operation[]): Block {
    const block = blockOf(this.document, id);
    return rewriteBlock(block, new Prediction(this.document, operations, this.traits, this.newId('p')).rewriter());
  }

  result(): Document {
    const edited = this.withComments(rewrite(this.document, this.rewriter()));
    const decide: Decide = ({ id }) => this.decisions.get(id);
    const resolved = this.decisions.size > 0 ? resolveRevisions(withControlsFollowing(edited, decide), decide) : edited;
    return this.traits.inlineComments ? withoutUnanchoredComments(resolved) : resolved;
  }

  private involve(id: string): void {
    const place = placesOf(this.document).get(id);
    for (const { node } of place ? ancestry(this.document, place) : []) this.involved.add(node.id);
  }

  private place(id: string): void {
    this.involve(id);
    cached(this.placements, id, () => []).push(present(this.current, 'operation'));
  }

  private rewriter(): Rewriter {
    const operationsOn = (id: string): readonly Operation[] => this.placements.get(id) ?? [];
    return {
      skips: ({ id }) => !this.involved.has(id),
      paragraph: (paragraph) => this.paragraphs.get(paragraph.id)?.apply(paragraph) ?? paragraph,
      table: (table) => this.tables.get(table.id)?.apply(table) ?? table,
      blocks: (blocks) => {
        const isRearranged = this.placements.size > 0 && blocks.some(({ id }) => this.placements.has(id));
        return this.breaks.apply(isRearranged ? editBlocks(blocks, operationsOn, this) : blocks);
      },
    };
  }

  private withComments(document: Document): Document {
    const comments = [...document.comments, ...this.newComments].map((comment) =>
      withShared(comment, this.commentChanges.get(comment.id) ?? {}),
    );
    return withoutComments({ ...document, comments }, this.deletedComments);
  }
}

function withoutUnanchoredComments(document: Document): Document {
  if (document.comments.length === 0) return document;
  const anchored = new Set(listComments(document).flatMap(({ id, anchor }) => (anchor ? [id] : [])));
  return { ...document, comments: document.comments.filter(({ id }) => anchored.has(id)) };
}
