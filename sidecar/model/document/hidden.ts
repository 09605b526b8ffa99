import type { Document, Inline, Paragraph } from './index';
import { ancestry, type Place, placesOf } from './places';
import { layoutOf } from './text';

/** A paragraph's inlines, by whether a reader sees them. Markers are in neither. */
export interface Sighting {
  place: Place<Paragraph>;
  seen: Inline[];
  hidden: Inline[];
}

/** For each paragraph, in reading order. All of a note or a text box is hidden if its mark in the text is. */
export function sightingsOf(document: Document): Sighting[] {
  return placesOf(document).paragraphs.map((place) => {
    const isAllHidden = place.node.hidden || (place.host && ancestry(document, place).some(hasHiddenHost));
    const isHidden = (inline: Inline): boolean => Boolean(isAllHidden || inline.style?.look.hidden);
    const content = place.node.inlines.filter(({ type }) => type !== 'marker');
    return { place, seen: content.filter((inline) => !isHidden(inline)), hidden: content.filter(isHidden) };
  });
}

function hasHiddenHost({ host, hostAt = 0 }: Place): boolean {
  return host !== undefined && layoutOf(host).slotAt(hostAt)?.inline.style?.look.hidden === true;
}
