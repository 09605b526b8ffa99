import type { Document } from '../document';
import type { Capabilities } from '../operations';
import { ancestry, type Place, placesOf } from '../document/places';
import { Refusal } from '../refusal';
import { outlineOf } from './outline';

/** `body`, `all`, or a story's own name. */
export function placesInStory(document: Document, story: string): readonly Place[] {
  const { all } = placesOf(document);
  if (story === 'all') return all;
  if (story === 'body') return all.filter((place) => place.story.kind === 'body');
  const places = all.filter((place) => place.story.name === story);
  if (places.length > 0) return places;
  throw new Refusal('element_not_found', `The document has no story "${story}".`, {
    hint: 'Use body, all, or one of details.stories.',
    details: { stories: storyNames(document) },
  });
}

export function storyNames(document: Document): string[] {
  return [...new Set(placesOf(document).all.map((place) => place.story.name))];
}

/** A heading with all up to the next of its level or above; any other element with all that it holds. */
export function placesInSection(document: Document, id: string, capabilities: Capabilities): readonly Place[] {
  const places = placesOf(document);
  const first = places.get(id);
  if (!first) {
    throw new Refusal('element_not_found', `The document has no heading or block "${id}" in this view.`, {
      hint: 'get_outline lists the headings, and read_document the blocks.',
    });
  }
  const { headings } = outlineOf(document, capabilities);
  const index = headings.findIndex((heading) => heading.id === id);
  const level = headings[index]?.level;
  const following = places.all.slice(first.order);
  if (level === undefined) return following.filter((place) => ancestry(document, place).includes(first));

  const next = headings.slice(index + 1).find((heading) => heading.level <= level);
  const end = next && places.get(next.id);
  const section = following.filter((place) => place.story.kind === 'body' && place.order < (end?.order ?? Infinity));
  // A table that opens with the next heading belongs to the next section.
  const holders: (Place | undefined)[] = end ? ancestry(document, end) : [];
  while (section.length > 1 && holders.includes(section.at(-1))) section.pop();
  return section;
}
