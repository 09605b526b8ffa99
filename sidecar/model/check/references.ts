import { cached } from '../cached';
import type { Document } from '../document';
import type { Edit } from '../edits';
import { type Citation, clauseNumbersOf, type Reference, referencesOf } from '../numbering/find-references';
import { labelsOf } from '../numbering/labels';
import { mayRenumber } from '../numbering/renumbering';
import type { Operation, Subject } from '../operations';
import { pinEdits } from '../plan/batch';
import { intersects, type Plan } from '../plan/step';
import { applyOperations } from '../predict';
import { clauseOf } from '../reading/clauses';
import { Refusal } from '../refusal';
import { atOnce } from '../stepwise';
import type { Finding } from './finding';

/** A reference, with the way in which it gives its target's number. */
export interface Cited extends Reference {
  form: 'number' | 'citation' | 'label';
}

function spelled(document: Document, id: string, form: Cited['form']): string | undefined {
  if (form === 'number') return clauseNumbersOf(document).byId.get(id);
  const label = labelsOf(document).get(id);
  return (form === 'citation' && label ? clauseOf(document, id) : label)?.replace(/\.$/, '');
}

/** The references of one version that are true in it. */
export function trueReferences(document: Document): Cited[] {
  const { typed, fields } = referencesOf(document);
  const numbering = fields.flatMap((field): Cited[] => {
    const form = (['number', 'citation', 'label'] as const).find(
      (each) => spelled(document, field.target, each) === field.number,
    );
    return form ? [{ ...field, form }] : [];
  });
  return [...typed.map((reference): Cited => ({ ...reference, form: 'number' })), ...numbering];
}

/** Every citation of a version, with what it pointed at if it was true then. */
export type Citations = Map<string, (Citation & Partial<Cited>)[]>;

/** By the id of their paragraph, in the order of its text. */
export function citationsOf(document: Document): Citations {
  const { fields, broken } = referencesOf(document);
  const byPlace = new Map(
    [...broken, ...fields, ...trueReferences(document)].map((each) => [`${each.block} ${each.start}`, each]),
  );
  const citations: Citations = new Map();
  for (const citation of [...byPlace.values()].sort((a, b) => a.start - b.start))
    cached(citations, citation.block, () => []).push(citation);
  return citations;
}

/**
 * A reference means the clause that it named when it was written. `earlier` are the citations of the versions before
 * this one, the latest first, whose blocks have the same ids.
 */
export function referenceFindings(document: Document, earlier: readonly Citations[]): Finding[] {
  const broken = new Set(referencesOf(document).broken);
  return [...citationsOf(document).values()].flatMap((own) =>
    own.flatMap((citation): Finding[] => {
      const { block, words, number } = citation;
      const { target, form } = meaningOf(citation, own, earlier);
      const now = target && form && spelled(document, target, form);
      if (now && now !== number) {
        const message = `"${words}" should say ${now}: the clause that was ${number} has that number now.`;
        return [{ kind: 'stale_reference', element_id: block, message, edit: mendOf(citation, now) }];
      }
      if (target && form && !now)
        return [{ kind: 'broken_reference', element_id: block, message: `"${words}" named a clause that is gone.` }];
      return broken.has(citation)
        ? [{ kind: 'broken_reference', element_id: block, message: `"${words}" refers to nothing in this document.` }]
        : [];
    }),
  );
}

/** What the citation pointed at in the earliest version that had it, without a break, as it reads now. */
function meaningOf(citation: Citation, beside: readonly Citation[], earlier: readonly Citations[]): Partial<Cited> {
  let meant: Partial<Cited> = {};
  let [current, others] = [citation, beside];
  for (const version of earlier) {
    const candidates = version.get(citation.block) ?? [];
    const alike = <T extends Citation>(list: readonly T[]): T[] =>
      list.filter(({ number }) => number === citation.number);
    const former =
      candidates.length === others.length
        ? candidates[others.indexOf(current)]
        : alike(candidates)[alike(others).indexOf(current)];
    if (former?.number !== citation.number) break;
    [current, others] = [former, candidates];
    if (former.form) meant = former;
  }
  return meant;
}

function mendOf({ block, start, number }: Citation, now: string): Edit {
  return { op: 'replace_text', element_id: block, start, end: start + number.length, old_text: number, new_text: now };
}

/** The edits that keep the references true once these plans are saved, as far as they can be saved with them. */
export function mendsFor(subject: Subject, accepted: readonly Plan[]): Edit[] {
  const { document, capabilities } = subject;
  const operations = accepted.flatMap((plan) => plan.operations);
  if (!operations.some((operation) => mayRenumber(document, operation) || rewritesNumber(document, operation)))
    return [];
  const predicted = applyOperations(document, operations, capabilities);
  return trueReferences(document).flatMap((reference) => {
    const now = spelled(predicted, reference.target, reference.form);
    if (now === undefined || now === reference.number) return [];
    const edit = mendOf(reference, now);
    const pinned = atOnce(pinEdits(subject, [edit]));
    const fits =
      !(pinned instanceof Refusal) && !pinned.some(({ plan }) => accepted.some((other) => intersects(plan, other)));
    return fits ? [edit] : [];
  });
}

/** A typed number stands in the first few characters of its paragraph. */
const LONGEST_NUMBER = 12;

function rewritesNumber(document: Document, operation: Operation): boolean {
  if (operation.type !== 'splice' || (operation.removes[0]?.from ?? operation.at) > LONGEST_NUMBER) return false;
  return clauseNumbersOf(document).byId.has(operation.block);
}
