import { WordLikeness } from '../../model/compare/likeness';
import { gatherSplits, type Passage, passageOf, separateMoves } from '../../model/compare/passages';
import { alignLists } from '../../model/compare/sequence';
import { present } from '../../model/refusal';
import type { XmlNode } from '../xml/node';
import { type Change, changeOf, type Pairing, type Piece, pairPieces, wholly } from './pieces';

/** A paragraph, or anything else that is aligned by its words: a table, a row, a cell. */
export interface Block {
  node: XmlNode;
  /** Blocks of different kinds never stand for each other. A paragraph's is `paragraph`. */
  kind: string;
  /** All that it says, with what its objects and notes say. */
  wording: string;
}

/** What the plan needs to know of a format. */
export interface Dialect<P extends Piece> {
  piecesOf(paragraph: Block): P[];
  /** Its mark is also a section break, which no plain mark can stand for. */
  endsSection(paragraph: Block): boolean;
  /** The two are known to be the same in every respect, which spares taking them apart. */
  isIdentical(before: Block, after: Block): boolean;
  /** Absent where the format has no mark for a move. */
  canMove?(paragraph: Block): boolean;
  /** Whether a split or a join is marked by its paragraph mark alone. */
  marksSplits: boolean;
}

/** A paragraph of the redline. It is part of `before` once rejected, and part of `after` once accepted. */
export interface Line<P extends Piece> extends Pairing<Block> {
  type: 'line';
  content: Pairing<P>[];
  /** Of its paragraph mark. */
  mark?: Change;
  /** The same for both halves of a move. */
  move?: Block;
  /** Other lines hold the rest of `before` or `after`. */
  isPart?: boolean;
}

export type Step<P extends Piece> =
  Line<P> | { type: 'identical'; before: Block; after: Block } | ({ type: 'block' } & Pairing<Block>);

class BlockLikeness extends WordLikeness<Block> {
  keyOf({ kind, wording }: Block): string {
    return kind === 'paragraph' ? wording : `${wording}\u0001${kind}`;
  }

  protected kindOf({ kind }: Block): string {
    return kind;
  }
}

export function alignBlocks(before: readonly Block[], after: readonly Block[]): Pairing<Block>[] {
  return alignLists(before, after, new BlockLikeness());
}

/** The redline of the blocks of one story or cell, in order. */
export function planBlocks<P extends Piece>(before: Block[], after: Block[], dialect: Dialect<P>): Step<P>[] {
  const movable = (block: Block): string | undefined =>
    isParagraph(block) && dialect.canMove?.(block) ? block.wording : undefined;
  const { passages: apart, moves } = separateMoves(alignBlocks(before, after).map(passageOf), movable);
  const divisible = (block: Block): string | undefined =>
    isParagraph(block) && !moves.has(block) ? block.wording : undefined;
  const passages = dialect.marksSplits ? gatherSplits(apart, divisible) : apart;

  const steps = passages.flatMap((passage) => stepsOf(passage, dialect, moves));
  return keepLastMark(steps, dialect);
}

function isParagraph({ kind }: Block): boolean {
  return kind === 'paragraph';
}

function stepsOf<P extends Piece>(passage: Passage<Block>, dialect: Dialect<P>, moves: Map<Block, Block>): Step<P>[] {
  const [[before], [after]] = [passage.before, passage.after];
  const block = present(after ?? before, 'block');
  const isPair = before && after && passage.before.length + passage.after.length === 2;
  if (isPair && dialect.isIdentical(before, after)) return [{ type: 'identical', before, after }];
  if (!isParagraph(block)) return [{ type: 'block', before, after }];
  const mark = changeOf({ before, after });
  if (!mark) return linesOf(passage, dialect);
  const move = moves.has(block) ? (after ?? moves.get(block)) : undefined;
  return [{ type: 'line', before, after, mark, move, content: wholly(mark, dialect.piecesOf(block)) }];
}

/** Compares paragraphs as one text, in which each mark but the last is one more object. */
function linesOf<P extends Piece>({ before, after }: Passage<Block>, dialect: Dialect<P>): Line<P>[] {
  const marks = new Set<Piece | undefined>();
  const markOf = (paragraph: Block): Piece => {
    const mark: Piece = { kind: 'object', text: dialect.endsSection(paragraph) ? '§' : '¶' };
    marks.add(mark);
    return mark;
  };
  const streamOf = (paragraphs: Block[]): Piece[] =>
    paragraphs.flatMap((paragraph) => [...dialect.piecesOf(paragraph), markOf(paragraph)]);
  const [old, fresh] = [streamOf(before), streamOf(after)];
  const [oldEnd, newEnd] = [old.pop(), fresh.pop()];
  // Of a section break and a plain mark, the break comes first, so that the plain one can be the story's last.
  const apart = [{ before: oldEnd }, { after: newEnd }];
  const ends =
    oldEnd?.text === newEnd?.text
      ? [{ before: oldEnd, after: newEnd }]
      : oldEnd?.text === '§'
        ? apart
        : apart.reverse();

  const lines: Line<P>[] = [];
  let content: Pairing<P>[] = [];
  let [at, newAt] = [0, 0];
  for (const pairing of [...pairPieces(old, fresh), ...ends]) {
    if (!marks.has(pairing.after ?? pairing.before)) {
      content.push(pairing as Pairing<P>);
      continue;
    }
    lines.push({ type: 'line', before: before[at], after: after[newAt], mark: changeOf(pairing), content });
    content = [];
    if (pairing.before) at++;
    if (pairing.after) newAt++;
  }
  return lines.length > 1 ? lines.map((line) => ({ ...line, isPart: true })) : lines;
}

/**
 * No word processor can take away the last mark of a story or a cell. So where the last paragraphs come or go,
 * the mark before them is tracked in its place.
 */
function keepLastMark<P extends Piece>(steps: Step<P>[], dialect: Dialect<P>): Step<P>[] {
  const last = steps.at(-1);
  if (last?.type !== 'line' || !last.mark) return steps;
  const side = last.mark === 'inserted' ? 'before' : 'after';
  const index = steps.findLastIndex((step) => step[side]);
  const found = steps[index];
  if (!found || steps.slice(index).some((step) => step.type === 'block')) return steps;
  const paragraph = present(found[side], 'paragraph');
  const ending = [paragraph, last.before, last.after];
  if (ending.some((each) => each && (!isParagraph(each) || dialect.endsSection(each)))) return steps;

  const [earlier] = found.type === 'line' ? [found] : linesOf(passageOf(found), dialect);
  const line = present(earlier, 'line');
  const between = steps.slice(index + 1, -1);
  const closing: Line<P> = { ...last, [side]: paragraph, mark: undefined, isPart: true };
  if (!line.mark) return [...steps.slice(0, index), { ...line, mark: last.mark }, ...between, closing];

  if (line.before && line.after) return steps;

  // One version's last paragraph goes and the other's comes: they share a mark, and neither is then a move.
  const halves = last.mark === 'inserted' ? [line, last] : [last, line];
  const merged = [
    ...steps.slice(0, index),
    ...between,
    { ...closing, content: halves.flatMap(({ content }) => content) },
  ];
  const isHalf = (step: Line<P>): boolean => step.move === line.move || step.move === last.move;
  return merged.map((step) => (step.type === 'line' && isHalf(step) ? { ...step, move: undefined } : step));
}
