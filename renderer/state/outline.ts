import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { type Heading, outlineOf } from '../../sidecar/model/reading/outline';

const headingsByOrder = new WeakMap<Document, (Heading | undefined)[]>();
const outlines = new WeakMap<Document, Heading[]>();

export function headingsOf(document: Document): Heading[] {
  return cached(outlines, document, () => outlineOf(document, { typedOutline: true }).headings);
}

export function orderOf(document: Document, block: string | undefined): number {
  return (block === undefined ? undefined : placesOf(document).get(block)?.order) ?? Number.MAX_SAFE_INTEGER;
}

/** The orders of the places under a heading, its subsections included. */
export function sectionRange(document: Document, id: string): { from: number; to: number } {
  const headings = headingsOf(document);
  const index = headings.findIndex((heading) => heading.id === id);
  const level = headings[index]?.level ?? 0;
  const next = headings.slice(index + 1).find((heading) => heading.level <= level);
  const lastOfBody = placesOf(document).all.findLast((place) => place.story.kind === 'body')?.order ?? 0;
  return { from: orderOf(document, id), to: next ? orderOf(document, next.id) : lastOfBody + 1 };
}

/** The nearest heading at or before a block of the body. */
export function headingAbove(document: Document, block: string): Heading | undefined {
  const place = placesOf(document).get(block);
  if (place?.story.kind !== 'body') return undefined;
  return cached(headingsByOrder, document, () => {
    const byId = new Map(headingsOf(document).map((heading) => [heading.id, heading]));
    let current: Heading | undefined;
    return placesOf(document).all.map(({ node }) => (current = byId.get(node.id) ?? current));
  })[place.order];
}
