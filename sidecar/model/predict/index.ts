import { listComments } from '../document/comments';
import type { Block, Comment, Document, NamedStyle, Paragraph, Table } from '../document';
import type { Capabilities, Operation } from '../operations';
import { ancestry, placesOf } from '../document/places';
import { resolveRevisions } from '../revisions/resolve';
import { rewrite, withShared } from '../document/tree';
import { editBlocks } from './blocks';
import { type Context, editInlines } from './inlines';
import { restyle } from './styles';
import { editTable } from './tables';

const NONE: readonly Operation[] = [];

/**
 * The document once the operations are written directly. It knows no file format: the gate holds every
 * writer to it, and the window shows it. New nodes have ids that start with `+`.
 */
export function applyOperations(document: Document, given: readonly Operation[], capabilities: Capabilities): Document {
  if (given.length === 0) return document;
  const operations = withEmptiedTables(document, given);
  const byBlock = new Map<string, Operation[]>();
  for (const operation of operations) {
    if ('block' in operation) byBlock.set(operation.block, [...(byBlock.get(operation.block) ?? []), operation]);
  }
  const operationsOn = (id: string): readonly Operation[] => byBlock.get(id) ?? NONE;
  const decisions = decisionsOf(operations);

  const comments = [...document.comments];
  let count = 0;
  const context: Context = {
    capabilities,
    newId: (letter) => `+${letter}${++count}`,
    comment: (operation, text) => addComment(comments, { id: context.newId('m'), author: authorOf(operation), text }),
    isDeleted: ({ deleted }) => deleted !== undefined && decisions.get(deleted.id) !== 'reject',
  };

  const movesBlocks = ({ type }: Operation): boolean =>
    type === 'delete_block' || /^insert_(paragraph|table)$/.test(type);
  const places = [...byBlock.keys()].flatMap((id) => placesOf(document).get(id) ?? []);
  const involved = new Set(places.flatMap((place) => ancestry(document, place).map(({ node }) => node.id)));
  const edited = rewrite(document, {
    skips: ({ id }) => !involved.has(id),
    paragraph: (paragraph) => editParagraph(document, paragraph, operationsOn(paragraph.id), context),
    table: (table) => editTable(placesOf(document).get(table.id)?.node as Table, table, operationsOn, context),
    blocks: (blocks: Block[]) =>
      blocks.some(({ id }) => operationsOn(id).some(movesBlocks))
        ? editBlocks(document, blocks, operationsOn, context)
        : blocks,
  });
  const result = withShared(edited, { comments: answerComments(comments, operations, context) });
  const resolved = decisions.size > 0 ? resolveRevisions(result, (mark) => decisions.get(mark.id)) : result;
  return capabilities.inlineComments ? withoutUnanchoredComments(resolved) : resolved;
}

function withoutUnanchoredComments(document: Document): Document {
  if (document.comments.length === 0) return document;
  const anchored = new Set(listComments(document).flatMap(({ id, anchor }) => (anchor ? [id] : [])));
  return { ...document, comments: document.comments.filter(({ id }) => anchored.has(id)) };
}

/** What the operations decide of the file's own revision marks, by id. */
export function decisionsOf(operations: readonly Operation[]): Map<string, 'accept' | 'reject'> {
  const decisions = new Map<string, 'accept' | 'reject'>();
  for (const operation of operations) {
    if (operation.type !== 'resolve_revisions') continue;
    for (const mark of operation.marks) decisions.set(mark, operation.accept ? 'accept' : 'reject');
  }
  return decisions;
}

/** Deleting all rows of a table, each by an operation of its own, deletes the table. */
export function withEmptiedTables<Op extends Operation>(document: Document, operations: readonly Op[]): readonly Op[] {
  const deletions = operations.filter((operation) => operation.type === 'delete_row');
  const idOf = (operation: Operation): string => ('block' in operation ? operation.block : '');
  let result = operations;
  for (const id of new Set(deletions.map(idOf))) {
    const { node, host, hostAt = 0, inner } = placesOf(document).get(id) ?? {};
    const own = deletions.filter((operation) => idOf(operation) === id);
    const grows = operations.some((operation) => operation.type === 'insert_row' && idOf(operation) === id);
    if (node?.type !== 'table' || grows || own.length < node.rows.length) continue;
    const removes = [{ from: hostAt, to: hostAt + 1 }];
    const whole: Operation =
      host && inner?.kind === 'table'
        ? { type: 'splice', block: host.id, removes, at: hostAt + 1, pieces: [], like: 'empty', style: host.emptyStyle }
        : { type: 'delete_block', block: id };
    result = [...result.filter((operation) => !(own as Op[]).includes(operation)), { ...own[0], ...whole } as Op];
  }
  return result;
}

function editParagraph(document: Document, saved: Paragraph, given: readonly Operation[], context: Context): Paragraph {
  if (given.length === 0) return saved;
  const formats = given.filter((operation) => operation.type === 'format_block').map(({ format }) => format);
  const named = document.paragraphStyles?.find(({ id }) => formats.some(({ style }) => style === id));
  const [paragraph, operations] = named?.copies ? withCopiedStyle(saved, given, named.copies) : [saved, given];
  let { style } = paragraph;
  if (named?.look) style = { ...style, look: { ...named.look, ...style.format } };
  for (const format of formats) style = restyle(style, format);
  return { ...editInlines(paragraph, operations, context), style };
}

/** The style comes first, so that the other operations format on top of it. */
function withCopiedStyle(
  paragraph: Paragraph,
  operations: readonly Operation[],
  { paragraph: style, text }: NonNullable<NamedStyle['copies']>,
): [Paragraph, readonly Operation[]] {
  const inlines = paragraph.inlines.map((inline) => (inline.style ? { ...inline, style: text } : inline));
  return [
    { ...paragraph, inlines, style, emptyStyle: text },
    operations.map((operation) => (operation.type === 'splice' ? { ...operation, style: text } : operation)),
  ];
}

function authorOf(operation: Operation): string {
  return 'author' in operation && typeof operation.author === 'string' ? operation.author : '';
}

function addComment(comments: Comment[], comment: Comment): string {
  comments.push(comment);
  return comment.id;
}

function answerComments(comments: Comment[], operations: readonly Operation[], context: Context): Comment[] {
  const resolved = new Set<string>();
  for (const operation of operations) {
    if (operation.type === 'resolve_comment') resolved.add(operation.comment);
    if (operation.type !== 'reply_comment') continue;
    comments.push({
      id: context.newId('m'),
      author: authorOf(operation),
      text: operation.text,
      parent: operation.comment,
    });
  }
  return comments.map((comment) => (resolved.has(comment.id) ? { ...comment, resolved: true } : comment));
}
