import type { Document, Paragraph } from '../document';
import type { Place } from '../document/places';
import { textOf } from '../document/text';
import { bookmarksOf } from '../numbering/find-references';
import { isClause } from '../numbering/is-clause';
import { labelsOf } from '../numbering/labels';
import type { Operation, Subject } from '../operations';
import { clauseAt } from '../reading/clauses';
import { excerpt, invalid, notEditable, paragraphPlaceOf } from './draft';
import { type Claim, standing } from './footprint';
import type { Segment } from './spans';

/** Returns the address as it is stored. A bare mail address, or one that begins with `www.`, gets its scheme. */
export function checkUrl(given: string): string {
  const typed = given
    .trim()
    .replace(/^www\./i, 'https://$&')
    .replace(/^[^\s:/@]+@[^\s/@]+$/, 'mailto:$&');
  const url = parsed(typed);
  const isComplete = url?.protocol === 'mailto:' ? url.pathname.includes('@') : /^https?:\/\//i.test(typed);
  if (!url || !isComplete || /[\p{Cc}\p{Cs}\p{Cf}\ufffe\uffff]/u.test(typed)) {
    throw invalid(`"${excerpt(given)}" is no web or mail address.`, 'A link begins with https://, http:// or mailto:.');
  }
  return typed.replace(/["\\<>\s]/g, encodeURIComponent);
}

function parsed(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The part of a step that makes some of its words a live cross-reference. */
export interface ReferencePlan {
  segment: Pick<Segment, 'link' | 'reference'>;
  operations: Operation[];
  footprint: Claim[];
  warnings: string[];
}

/** A field shows the number or the whole text of its target. Any other words become a link to it, which stays as it is. */
export function planReference({ document }: Subject, id: string, words: string): ReferencePlan {
  const place = paragraphPlaceOf(document, id);
  const { bookmark, ...marking } = bookmarkOn(document, place);
  const bare = (number: string | undefined): string | undefined => number?.replace(/\.$/, '');
  const shown = {
    citation: bare(clauseAt(document, place)),
    label: bare(labelsOf(document).get(id)),
    text: textOf(place.node).trim(),
  };
  const isNumbered = isClause(place.node) && shown.label !== undefined;
  const shows = (isNumbered ? (['citation', 'label', 'text'] as const) : (['text'] as const)).find(
    (what) => shown[what] === words,
  );
  if (shows) return { ...marking, segment: { reference: { bookmark, shows } }, warnings: [] };
  // The clause may be about to get this number from another change.
  if (isNumbered && /^[\d.]*\d(\(\w+\))*$|^\(\w+\)$/.test(words)) {
    const warning = `${id} has the number ${shown.citation} now. When fields are updated, its number takes the place of "${words}".`;
    return {
      ...marking,
      segment: { reference: { bookmark, shows: words.startsWith('(') ? 'label' : 'citation' } },
      warnings: [warning],
    };
  }
  const warning = `"${words}" is neither the number nor the whole text of ${id}, so it links there and will not follow a change.`;
  return { ...marking, segment: { link: `#${bookmark}` }, warnings: [warning] };
}

/** The paragraph's own bookmark of this kind, or a new one whose name follows from its id. */
export function bookmarkOn(
  document: Document,
  place: Place<Paragraph>,
  prefix = '_Ref',
): Pick<ReferencePlan, 'operations' | 'footprint'> & { bookmark: string } {
  const { id, locked, inlines } = place.node;
  const own = inlines.flatMap((inline) =>
    inline.type === 'marker' && inline.bookmark?.startsWith(prefix) ? [inline.bookmark] : [],
  );
  if (own[0]) return { bookmark: own[0], operations: [], footprint: [] };
  if (locked) throw notEditable(`Nothing can refer to ${id}: ${locked}.`);
  let bookmark = `${prefix}8${id.slice(1).padStart(8, '0')}`;
  while (bookmarksOf(document).has(bookmark)) bookmark += '1';
  return {
    bookmark,
    operations: [{ type: 'add_bookmark', block: id, name: bookmark }],
    footprint: [...standing(document, place), { key: `end ${id}`, hold: 'use' }],
  };
}
