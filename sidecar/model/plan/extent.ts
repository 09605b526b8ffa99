import { cached } from '../cached';
import type { Block, Document, Numbering, Paragraph } from '../document';
import { ancestry, type Place } from '../document/places';
import { isClause } from '../numbering/is-clause';
import type { Traits } from '../operations';
import { outlineOf } from '../reading/outline';
import { present } from '../refusal';
import { hasContent } from '../revisions/resolve';
import { placeOf } from './draft';

/** A clause may have an unnumbered paragraph of its own, indented by about as much as itself. */
const INDENT_TOLERANCE = 2;

/** The last block that belongs under a heading or a clause. Any other block is its own. */
export function lastUnder(document: Document, { node, siblings }: Place, traits: Traits): Block {
  const index = siblings.findIndex(({ id }) => id === node.id);
  const own = present(siblings[index], 'block');
  const following = siblings.slice(index + 1);
  const levels = headingLevels(document, traits);
  const level = levels.get(own.id);
  if (level === undefined) return (own.type === 'paragraph' && lastOfClause(own, following)) || own;
  const next = following.findIndex((block) => (levels.get(block.id) ?? Infinity) <= level);
  const section = next < 0 ? following : following.slice(0, next);
  // What follows a section break, such as a signature page or a schedule, is no part of the last clause.
  const sectionEnd = section.findIndex((block) => block.type === 'paragraph' && block.sectionBreak);
  const isClauseOnly = next < 0 && own.type === 'paragraph' && isClause(own);
  if (isClauseOnly) return lastOfClause(own, section) ?? own;
  return (sectionEnd < 0 ? section : section.slice(0, sectionEnd + 1)).at(-1) ?? own;
}

/** Whether `place` begins a division that is no deeper than that which `other` begins. */
export function outranksOrEquals(document: Document, place: Place, other: Place, traits: Traits): boolean {
  const levels = headingLevels(document, traits);
  const [own, theirs] = [levels.get(place.node.id), levels.get(other.node.id)];
  if (own !== undefined)
    return own <= (theirs ?? Infinity) && (theirs !== undefined || numberingOf(other) !== undefined);
  const [list, otherList] = [numberingOf(place), numberingOf(other)];
  return theirs === undefined && list !== undefined && otherList !== undefined && list.level <= otherList.level;
}

function numberingOf({ node }: Place): Numbering | undefined {
  return node.type === 'paragraph' ? node.style.look.numbering : undefined;
}

function lastOfClause(clause: Paragraph, following: readonly Block[]): Block | undefined {
  const { numbering, left_indent_pt: indent = 0 } = clause.style.look;
  if (!numbering) return undefined;
  let last: Block | undefined;
  for (const block of following) {
    if (block.type === 'table' || !hasContent(block)) continue;
    const { numbering: other, left_indent_pt: otherIndent = 0, headingLevel } = block.style.look;
    const isSameList = other?.counter === numbering.counter;
    const isIndented = other ? otherIndent > indent : indent > 0 && otherIndent >= indent - INDENT_TOLERANCE;
    const belongs = isSameList ? (other?.level ?? 0) > numbering.level : isIndented && headingLevel === undefined;
    if (belongs) last = block;
    else if (other || headingLevel !== undefined) break;
  }
  return last;
}

const known = new WeakMap<Document, Map<string, number>>();

/** The levels of `get_outline`, by the id of the story's block that is or holds each heading. */
export function headingLevels(document: Document, traits: Traits): Map<string, number> {
  return cached(known, document, () => {
    const { basis, headings } = outlineOf(document, traits);
    if (basis === 'numbering') return new Map();
    const outermost = (id: string): string => ancestry(document, placeOf(document, id)).at(-1)?.node.id ?? id;
    return new Map(headings.map(({ id, level }) => [basis === 'markers' ? outermost(id) : id, level]));
  });
}
