import type { Document } from '../document';
import { enclosuresOf } from '../enclosures';
import { labelsOf } from '../labels';
import type { Operation, Subject } from '../operation';
import { placesOf } from '../places';
import { applyOperations } from '../predict';
import { layoutOf, textOf } from '../text';

/** A clause number that somebody typed, which will not follow its clause as a cross-reference field does. */
interface Reference {
  block: string;
  words: string;
  number: string;
}

const NUMBER = String.raw`(?:\d+(?:\.\d+)*|[IVX]+\b)(?:\([a-zA-Z\d]{1,4}\))*`;
const LIST = String.raw`(?:(?:,|\s+(?:and|or|to|through))\s+${NUMBER})*`;
const REFERENCE = new RegExp(
  String.raw`(?:\b(?:[Ss]ub-?)?(?:[Ss]ection|[Cc]lause|[Aa]rticle|[Pp]aragraph|SECTION|CLAUSE|ARTICLE)(?:s\s+${NUMBER}${LIST}|\s+${NUMBER})|§§?\s*${NUMBER}|제\s*\d+\s*조)`,
  'gu',
);
const MOST_WARNINGS = 12;

const known = new WeakMap<Document, { references: Reference[]; numbers: Map<string, string> }>();

/** A warning for each typed reference to a clause that the operations renumber or remove. */
export function staleReferences({ document, capabilities }: Subject, operations: readonly Operation[]): string[] {
  if (!operations.some((operation) => mayRenumber(document, operation))) return [];
  const before = known.get(document) ?? { references: findReferences(document), numbers: clauseNumbers(document) };
  known.set(document, before);
  if (before.references.length === 0) return [];

  const result = applyOperations(document, operations, capabilities);
  const after = clauseNumbers(result);
  const moved = new Map<string, string | undefined>();
  for (const [id, number] of before.numbers) {
    if (after.get(id) !== number && !moved.has(number)) moved.set(number, after.get(id));
  }
  const stale = before.references.filter(({ block, number }) => moved.has(number) && placesOf(result).get(block));
  const warnings = stale.slice(0, MOST_WARNINGS).map(({ block, words, number }) => {
    const fate = moved.get(number) ? `becomes ${moved.get(number)}` : 'is gone';
    return `"${words}" in ${block} is typed text and goes stale: ${number} ${fate}.`;
  });
  const more = stale.slice(MOST_WARNINGS).map(({ block }) => block);
  return more.length > 0
    ? [...warnings, `${more.length} more typed references go stale, in ${[...new Set(more)].slice(0, 50).join(', ')}.`]
    : warnings;
}

function mayRenumber(document: Document, operation: Operation): boolean {
  const isNumbered = (id: string | undefined): boolean => labelsOf(document).has(id ?? '');
  if (operation.type === 'insert_paragraph') return operation.kind === 'list_item' || isNumbered(operation.like?.block);
  if (operation.type === 'delete_block') return isNumbered(operation.block) || operation.block.startsWith('t');
  if (operation.type === 'format_block') return 'style' in operation.format;
  if (operation.type === 'resolve_revisions') return !operation.accept;
  return operation.type === 'insert_row' || operation.type === 'delete_row';
}

/** Each clause's number as a reference would give it: `(a)` under 2.2 is 2.2(a). */
function clauseNumbers(document: Document): Map<string, string> {
  const numbers = new Map<string, string>();
  const above: string[] = [];
  for (const [id, label] of labelsOf(document)) {
    const node = placesOf(document).get(id)?.node;
    const level = node?.type === 'paragraph' ? (node.style.look.numbering?.level ?? 0) : 0;
    const letter = /^\(?([a-zA-Z\d]{1,4})\)$/.exec(label)?.[1];
    const parent =
      above.slice(0, level).findLast(Boolean) ?? above.findLast((number) => number && !number.includes('('));
    const number = letter ? `${parent ?? ''}(${letter})` : new RegExp(NUMBER).exec(label)?.[0];
    if (!number) continue;
    if (!letter || level > 0)
      above.splice(level, above.length, ...Array<string>(Math.max(0, level - above.length)).fill(''), number);
    numbers.set(id, number);
  }
  return numbers;
}

function findReferences(document: Document): Reference[] {
  return placesOf(document).paragraphs.flatMap(({ node }) => {
    const matches = [...textOf(node).matchAll(REFERENCE)];
    if (matches.length === 0 || node.field?.kind === 'computed') return [];
    const layout = layoutOf(node);
    const fields = enclosuresOf(node).filter(({ field }) => field?.kind === 'computed' && !field.link);
    return matches.flatMap(({ 0: words, index }) =>
      [...words.matchAll(new RegExp(String.raw`(?<![A-Z])${NUMBER}`, 'g'))].flatMap((number) => {
        const position = layout.positionOf(index + number.index);
        const isField = fields.some(({ start, end }) => start < position && position < end);
        return isField ? [] : [{ block: node.id, words, number: number[0] }];
      }),
    );
  });
}
