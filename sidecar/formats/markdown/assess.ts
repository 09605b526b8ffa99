import { type Document, OBJECT } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import type { Assessment, InsertParagraph } from '../../model/operations';
import { attempt } from '../../model/plan/draft';
import type { Refusal } from '../../model/refusal';
import type { Manuscript } from './compose';
import type { OnBlock } from './operations';
import { MarkdownDraft } from './write';

/** Tries the operation on its own blocks and their neighbours, which is all that it can affect. */
export function tryOut(manuscript: Manuscript, given: OnBlock): Assessment | Refusal {
  const operation = given.type === 'insert_paragraph' ? withPlainModel(manuscript.document, given) : given;
  return attempt(() => {
    const warnings = [operation.block, ...(operation.type === 'move_block' ? [operation.source] : [])].flatMap((id) => {
      const draft = new MarkdownDraft(manuscript);
      draft.add(operation);
      const { leaves } = manuscript;
      const indexOf = (block: string): number => leaves.indexOf(draft.locate(block).origin.leaf);
      let [from, to] = [
        Math.max(0, indexOf(id) - 1),
        indexOf(operation.type === 'join_paragraphs' ? operation.next : id) + 1,
      ];
      while (leaves[from]?.continued) from--;
      while (leaves[to]?.continued) to++;
      draft.rewrite(leaves.slice(from, to + 1));
      return [...draft.warnings];
    });
    return { warnings, instead: operation };
  });
}

/** Emphasis and code belong to the words that have them, so a new paragraph takes over only what its pieces ask for. */
function withPlainModel(document: Document, operation: InsertParagraph): InsertParagraph {
  const model = operation.like && placesOf(document).get(operation.like.block)?.node;
  if (model?.type !== 'paragraph') return operation;
  const { role, headingLevel } = model.style.look;
  const isUnfit = role === 'code' || textOf(model) === OBJECT || (headingLevel && operation.kind === 'paragraph');
  const pieces = operation.pieces.map(({ like, ...piece }) =>
    like ? { ...piece, format: { ...like.style.format, ...piece.format } } : piece,
  );
  return { ...operation, pieces, like: isUnfit ? undefined : { block: model.id, at: 'empty' } };
}
