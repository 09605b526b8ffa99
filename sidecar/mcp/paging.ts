import { LIMITS } from '../model/limits';
import { Refusal } from '../model/refusal';
import { type JsonObject, jsonBytes, shrink } from './json';

/** For `next_cursor` and the name of the list. */
const RESERVED_BYTES = 200;
const LEAST_ROOM = 4000;

/** A cursor is the key of the next item, so it stays good while other items come and go. */
export interface Listing<Item, Shown> {
  items: Iterable<Item>;
  keyOf(item: Item): string;
  show(item: Item, previous?: Item): Shown;
  /** What the reply adds to each item. */
  overhead?: number;
}

export interface Page<Shown> {
  items: Shown[];
  next_cursor?: string;
}

/** As many items from the cursor on as fit in a reply beside `rest`. Only those are shown. */
export function pageOf<Item, Shown>(listing: Listing<Item, Shown>, rest: JsonObject, cursor?: string): Page<Shown> {
  const fullRoom = Math.max(LEAST_ROOM, LIMITS.replyBytes - RESERVED_BYTES - jsonBytes(rest));
  const items: Shown[] = [];
  let room = fullRoom;
  let previous: Item | undefined;
  for (const item of listing.items) {
    if (cursor && items.length === 0 && listing.keyOf(item) !== cursor) continue;
    let shown = listing.show(item, previous);
    if (items.length === 0) shown = shrink(shown, fullRoom);
    room -= jsonBytes(shown) + 1 + (listing.overhead ?? 0);
    if (room < 0 && items.length > 0) return { items, next_cursor: listing.keyOf(item) };
    items.push(shown);
    previous = item;
  }
  if (cursor && items.length === 0) throw lostCursor();
  return { items };
}

/** `rest`, with a page of the listing under `name`. */
export function pagedReply<Item, Shown>(
  rest: JsonObject,
  name: string,
  listing: Listing<Item, Shown>,
  cursor?: string,
): JsonObject {
  const { items, next_cursor } = pageOf(listing, rest, cursor);
  return { ...rest, [name]: items, next_cursor };
}

export function lostCursor(): Refusal {
  return new Refusal('validation_error', 'The cursor names nothing in this list.', {
    hint: 'Pass next_cursor with the same other arguments. If the document has changed, start again without a cursor.',
  });
}
