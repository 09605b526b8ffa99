import * as z from 'zod';
import type { Document } from '../../model/document';
import type { Match } from '../../model/wording/match';
import { isParagraphPlace, type Place, placesOf } from '../../model/document/places';
import { type BlockView, Reader } from '../../model/reading/blocks';
import { clauseAt } from '../../model/reading/clauses';
import { excerpt } from '../../model/reading/excerpt';
import { lineOf } from '../../model/reading/lines';
import { type Heading, nest, outlineOf } from '../../model/reading/outline';
import { piecesOf } from '../../model/reading/pieces';
import { likelyPlaces, prepareSearch, searchParagraph, type Search } from '../../model/reading/search';
import { placesInSection, placesInStory, storyNames } from '../../model/reading/selection';
import { Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import { viewOf } from '../../model/revisions/resolve';
import { textOf } from '../../model/document/text';
import type { Reading } from '../../workspace/agent/api';
import { type JsonObject, unlessEmpty } from '../json';
import { lostCursor, pagedReply, pageOf } from '../paging';
import { about, defineTool, readInput } from '../tool';

const CONTEXT_MARGIN = 50;
const NESTING_BYTES = ',"children":[]'.length;

/** What an agent should know before it edits, and would not see in the text. */
function caveats(reading: Reading): JsonObject {
  const { document, format, converted } = reading.file;
  return {
    revisions: listRevisions(document).length || undefined,
    comments: document.comments.filter(({ parent }) => parent === undefined).length || undefined,
    unmodeled_features: unlessEmpty(document.unmodeled),
    protection: document.protection && `The document is ${document.protection.reason}.`,
    not_editable: format.capabilities.edits.length === 0 ? format.readOnlyHint : undefined,
    converted: converted && {
      from: converted.from,
      saves_as: `a new ${format.extensions[0]} file`,
      losses: unlessEmpty(converted.losses),
    },
  };
}

function countsOf(document: Document): JsonObject {
  const count = (type: string): number => placesOf(document).all.filter(({ node }) => node.type === type).length;
  return { pages: document.pageCount, paragraphs: count('paragraph'), tables: count('table'), images: count('image') };
}

export const getOutline = defineTool({
  name: 'get_outline',
  title: 'Get outline',
  description:
    'Format, size, stories and nested headings (or else numbered clauses) of a document. Start here for a long one.',
  effect: 'reads',
  input: readInput,
  async run(args, { api }) {
    const reading = await api.read(args.path, args.doc_hash);
    const { format } = reading.file;
    const document = viewOf(reading.file.document, 'final');
    const { basis, headings } = outlineOf(document, format.capabilities);
    const summary = !args.cursor && {
      format: format.name,
      counts: countsOf(document),
      stories: storyNames(document),
      tracks_changes: document.tracksChanges || undefined,
      ...caveats(reading),
      headings_from: basis === 'headings' ? undefined : basis,
    };
    const rest = { ...about(reading.status), ...summary };
    const listing = { items: headings, keyOf: ({ id }: Heading) => id, show: (heading: Heading) => heading };
    const page = pageOf({ ...listing, overhead: NESTING_BYTES }, rest, args.cursor);
    return { ...rest, headings: nest(page.items), next_cursor: page.next_cursor };
  },
});

/** Cursors here are a block's id, then `:` and an offset. Nothing before that block is worked out. */
function fromCursor(places: readonly Place[], cursor: string | undefined): readonly Place[] {
  if (!cursor) return places;
  const [id] = cursor.split(':');
  const index = places.findIndex(({ node }) => node.id === id);
  if (index < 0) throw lostCursor();
  return places.slice(index);
}

function* blocksOf(reader: Reader, places: readonly Place[]): Generator<BlockView> {
  for (const place of places) {
    const block = reader.block(place);
    if (block) yield* piecesOf(block);
  }
}

/** The stories with text that a read of the body leaves out. */
function otherStories(document: Document): string[] {
  const others = placesOf(document).paragraphs.filter(
    ({ story, node }) => story.kind !== 'body' && textOf(node).trim(),
  );
  return [...new Set(others.map(({ story }) => story.name))];
}

export const readDocument = defineTool({
  name: 'read_document',
  title: 'Read document',
  description:
    'Reads the saved document, without staged changes, as lines of id|place|text. The place holds a clause number, ' +
    'heading level (h1) or cell (c7 R2C3); none of that is in the text. U+FFFC is an inline object. ' +
    'In any tool, pass next_cursor as cursor, with the same other arguments, to go on.',
  effect: 'reads',
  input: {
    ...readInput,
    story: z.string().optional().describe('body (default), all (with headers, footers and notes), or one by name'),
    section_id: z.string().optional().describe('Only this heading and its section, or this table or block'),
    view: z
      .enum(['final', 'original', 'markup'])
      .optional()
      .describe(
        "The file's tracked changes accepted (default; edits address this text), rejected, or as [-old-]{+new+}",
      ),
    format: z.enum(['lines', 'blocks']).optional(),
    include_spans: z.boolean().optional().describe('Blocks, with formatting and links'),
  },
  async run(args, { api }) {
    const { view = 'final', story = 'body', include_spans: withSpans = false } = args;
    if (withSpans && view === 'markup') {
      throw new Refusal('validation_error', 'include_spans needs the final or the original view.');
    }
    const reading = await api.read(args.path, args.doc_hash);
    const reader = new Reader(reading.file.document, view, withSpans);
    const places = args.section_id
      ? placesInSection(reader.document, args.section_id, reading.file.format.capabilities)
      : placesInStory(reader.document, story);
    const isWholeBody = story === 'body' && !args.section_id;
    const summary = !args.cursor && {
      ...caveats(reading),
      other_stories: isWholeBody ? unlessEmpty(otherStories(reader.document)) : undefined,
    };
    const asLines = args.format !== 'blocks' && !withSpans;
    const listing = {
      items: blocksOf(reader, fromCursor(places, args.cursor)),
      keyOf: ({ id, offset }: BlockView) => (offset ? `${id}:${offset}` : id),
      show: (block: BlockView, previous?: BlockView) =>
        asLines
          ? lineOf(block, previous)
          : { ...block, spans: unlessEmpty(block.spans), format: unlessEmpty(block.format) },
    };
    return pagedReply({ ...about(reading.status), ...summary }, asLines ? 'lines' : 'blocks', listing, args.cursor);
  },
});

interface Found extends Match {
  place: Place;
  text: string;
}

function* hitsIn(places: readonly Place[], search: Search): Generator<Found> {
  for (const place of places) {
    if (!isParagraphPlace(place)) continue;
    const text = textOf(place.node);
    const hits = searchParagraph(place.node, search);
    if (hits.length > 0) yield* hits.map((hit) => ({ ...hit, place, text }));
  }
}

export const findText = defineTool({
  name: 'find_text',
  title: 'Find text',
  description:
    'Finds text within paragraphs, in all stories. Case is ignored by default; so are quote style and kinds of space.',
  effect: 'reads',
  input: {
    ...readInput,
    query: z.string().min(1),
    is_regex: z.boolean().optional().describe('RE2 syntax'),
    case_sensitive: z.boolean().optional(),
    scope_element_id: z.string().optional().describe("Only in this heading's section, table, cell or paragraph"),
  },
  async run(args, { api }) {
    const { file, status } = await api.read(args.path, args.doc_hash);
    const document = viewOf(file.document, 'final');
    const places = args.scope_element_id
      ? placesInSection(document, args.scope_element_id, file.format.capabilities)
      : placesOf(document).all;
    const query = { query: args.query, isRegex: args.is_regex, caseSensitive: args.case_sensitive };
    const search = await prepareSearch(query);
    const listing = {
      items: hitsIn(likelyPlaces(fromCursor(places, args.cursor), query), search),
      keyOf: ({ place, start }: Found) => `${place.node.id}:${start}`,
      show: ({ place, text, start, end }: Found) => ({
        element_id: place.node.id,
        story: place.story.name === 'body' ? undefined : place.story.name,
        clause: clauseAt(document, place),
        start,
        end,
        text: text.slice(start, end),
        context: excerpt(text, start, end, CONTEXT_MARGIN),
      }),
    };
    return pagedReply(about(status), 'matches', listing, args.cursor);
  },
});
