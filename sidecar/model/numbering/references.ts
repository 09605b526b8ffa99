import { cached } from '../cached';
import type { Counted } from './labels';
import type { Operation, Subject } from '../operations';
import { citationAt, clausesOf } from '../reading/clauses';
import { excerpt } from '../plan/draft';
import { numberIn, type Reference, referencesOf } from './find-references';
import { clausesAfter, deletedParagraphs, mayRenumber } from './renumbering';

const MOST_WARNINGS = 12;
const MOST_PLACES = 50;

/** A warning for each reference to a clause that the operations renumber or remove. */
export function staleReferences(subject: Subject, operations: readonly Operation[]): string[] {
  const { document } = subject;
  const deleted = new Set(operations.flatMap((each) => deletedParagraphs(document, each)).map(({ id }) => id));
  const renumbers = operations.some((operation) => mayRenumber(document, operation));
  if (!renumbers && deleted.size === 0) return [];
  // A rejection brings back the numbers that the untracked references were written for.
  const rejects = operations.some(({ type }) => type === 'resolve_revisions');
  const stays = ({ block, isTracked = false }: Reference): boolean => !deleted.has(block) && (isTracked || !rejects);
  const references = referencesOf(document);
  const [typed, fields] = [references.typed.filter(stays), references.fields.filter(stays)];
  const orphans = listed(
    fields.filter(({ target }) => deleted.has(target)),
    ({ block, words }) => `The cross-reference "${excerpt(words)}" in ${block} loses its target.`,
    'cross-references lose their target',
  );
  if (!renumbers || typed.length + fields.length === 0) return orphans;

  const clauses = clausesOf(document);
  const before = cached(knownNumbers, clauses, () => numbersOf(clauses, clauses));
  const after = numbersOf(clausesAfter(subject, operations), clauses);
  const isMoved = ({ target }: Reference): boolean => before(target) !== after(target);
  const stale = listed(
    typed.filter(isMoved),
    ({ block, words, target }) => {
      const fate = after(target) ? `becomes ${after(target)}` : 'is gone';
      return `"${words}" in ${block} is typed text and goes stale: ${before(target)} ${fate}.`;
    },
    'typed references go stale',
  );
  const lags = fields.some((field) => !deleted.has(field.target) && isMoved(field));
  const lagging = lags ? ['Cross-reference fields show the old numbers until they are updated in Word.'] : [];
  return [...stale, ...orphans, ...lagging];
}

function listed(references: readonly Reference[], describe: (each: Reference) => string, others: string): string[] {
  const warnings = references.slice(0, MOST_WARNINGS).map(describe);
  const more = references.slice(MOST_WARNINGS).map(({ block }) => block);
  const places = [...new Set(more)].slice(0, MOST_PLACES).join(', ');
  return more.length > 0 ? [...warnings, `${more.length} more ${others}, in ${places}.`] : warnings;
}

type Numbers = (id: string) => string | undefined;

const knownNumbers = new WeakMap<readonly Counted[], Numbers>();
const knownIndexes = new WeakMap<readonly Counted[], Map<string, number>>();

/** Looks up a clause's number by its id, and works out only those that are asked for. */
function numbersOf(clauses: readonly Counted[], former: readonly Counted[]): Numbers {
  const numberOf = (id: string): string | undefined => {
    // One edit mostly leaves a clause at its former index or beside it, which spares indexing them all again.
    const old = indexOf(former, id);
    const index = [old, old + 1, old - 1].find((near) => clauses[near]?.place.node.id === id) ?? indexOf(clauses, id);
    return clauses[index]?.place.node.style.look.numbering && numberIn(citationAt(clauses, index));
  };
  const numbers = new Map<string, string | undefined>();
  return (id) => cached(numbers, id, () => numberOf(id));
}

function indexOf(clauses: readonly Counted[], id: string): number {
  const indexes = cached(knownIndexes, clauses, () => new Map(clauses.map(({ place }, at) => [place.node.id, at])));
  return indexes.get(id) ?? -1;
}
