import type { Document } from '../document';
import { listRevisions } from '../revisions/list';

/** What a comment or a revision is known by, whatever its number. */
function describeReferences(document: Document): Map<string, string> {
  const comments = document.comments.map(({ id, author, date, text }) => [id, author, date, text]);
  const revisions = listRevisions(document).flatMap(({ marks, author, block, oldText, newText }) =>
    marks.map((id, index) => [id, author, block, oldText, newText, index]),
  );
  return new Map([...comments, ...revisions].map(([id, ...facts]) => [String(id), JSON.stringify(facts)]));
}

/** The id in `after` of a comment or a revision of `before`, if there is no doubt. Blocks have kept their ids. */
export function followReference(id: string, before: Document, after: Document): string | undefined {
  const wanted = describeReferences(before).get(id);
  const alike = [...describeReferences(after)].filter(([, facts]) => facts === wanted).map(([found]) => found);
  if (alike.length === 1) return alike[0];
  return alike.includes(id) ? id : undefined;
}
