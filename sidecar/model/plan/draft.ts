import type { Document, Paragraph } from '../document';
import { isParagraphPlace, type Place, placesOf } from '../document/places';
import type { Operation } from '../operations';
import { Refusal } from '../refusal';
import type { Hunk } from '../wording/word-diff';
import type { Footprint } from './footprint';

/** What a step comes to, before its format has had a say. */
export interface DraftPlan {
  operations: Operation[];
  /** The block to show it at. */
  block: string;
  footprint: Footprint;
  /** The text that the step is about, before and after. */
  before: string;
  after: string;
  /** In place of the difference between the two, where that would not tell. */
  diff?: string;
  /** The very stretches of the two that the file will mark. */
  hunks?: Hunk[];
  warnings?: string[];
}

export function placeOf(document: Document, id: string): Place {
  const place = placesOf(document).get(id);
  if (place) return place;
  throw new Refusal('element_not_found', `There is no element ${id} in the document.`, {
    hint: 'Call read_document or find_text for current ids.',
  });
}

export function paragraphPlaceOf(document: Document, id: string): Place<Paragraph> {
  const place = placeOf(document, id);
  if (isParagraphPlace(place)) return place;
  throw invalid(`${id} is a ${place.node.type}, and this edit needs a paragraph.`, 'Use the id of a paragraph in it.');
}

export function invalid(message: string, hint?: string): Refusal {
  return new Refusal('validation_error', message, { hint });
}

export function notEditable(message: string, hint?: string): Refusal {
  return new Refusal('not_editable', message, { hint });
}

/** Runs code that throws refusals, for a caller that takes them as values. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const EXCERPT_LENGTH = 80;

export function excerpt(text: string): string {
  const characters = Array.from(text);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}
