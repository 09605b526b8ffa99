import type { Document, Paragraph, TextStyle } from '../../sidecar/model/document';
import { findThread, type Thread } from '../../sidecar/model/document/comments';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf, type Slot } from '../../sidecar/model/document/text';
import type { Step } from '../../sidecar/model/edits';
import type { Range } from '../../sidecar/model/operations';
import { Line } from '../../sidecar/model/plan/line';
import { findRevision, type Revision } from '../../sidecar/model/revisions/list';
import { type Flag, hides, textFlags } from '../../sidecar/model/wording/flags';

// What stands around a tracked change in the file.

/** Where an insertion, a deletion or a replacement lies, if all its words are in one paragraph. */
export function wordsOf({ kind, sites }: Revision, document: Document): (Range & { paragraph: Paragraph }) | undefined {
  if (kind !== 'insertion' && kind !== 'deletion' && kind !== 'replacement') return undefined;
  const inline = sites.filter(({ on }) => on === 'inline');
  const [first] = inline;
  const node = first && placesOf(document).get(first.block)?.node;
  if (node?.type !== 'paragraph' || inline.some(({ block }) => block !== node.id)) return undefined;
  return { paragraph: node, from: first?.from ?? 0, to: inline.at(-1)?.to ?? 0 };
}

function slotsOf(block: string, document: Document): Slot[] {
  const node = placesOf(document).get(block)?.node;
  return node?.type === 'paragraph' ? layoutOf(node).slots : [];
}

/** The tracked changes that have since struck words that this one added. */
export function laterChanges({ id, marks, sites }: Revision, document: Document): Revision[] {
  const blocks = new Set(sites.filter(({ side }) => side === 'inserted').map(({ block }) => block));
  const later = [...blocks]
    .flatMap((block) => slotsOf(block, document))
    .filter(({ inline }) => inline.deleted && inline.inserted && marks.includes(inline.inserted.id))
    .flatMap(({ inline }) => findRevision(document, inline.deleted?.id ?? '') ?? []);
  return [...new Set(later)].filter((other) => other.id !== id);
}

/** The rest of its paragraph, as that read before anyone changed its words again. */
export function surroundingsOf(revision: Revision, document: Document): { lead: string; tail: string } {
  const words = wordsOf(revision, document);
  if (!words) return { lead: '', tail: '' };
  const later = laterChanges(revision, document).map(({ id }) => id);
  const { text, layout } = new Line(document, words.paragraph, later);
  return { lead: text.slice(0, layout.offsetOf(words.from)), tail: text.slice(layout.offsetOf(words.to)) };
}

export function contextOf(revision: Revision, document: Document): { before: string; after: string } {
  const { lead, tail } = surroundingsOf(revision, document);
  return { before: lead + revision.oldText + tail, after: lead + revision.newText + tail };
}

/** The formatting of the inlines that the change is marked on. */
function stylesOf({ sites }: Revision, document: Document): TextStyle[] {
  return sites.flatMap(({ block, on, from = 0 }) => {
    const node = on === 'inline' ? placesOf(document).get(block)?.node : undefined;
    return (node?.type === 'paragraph' && layoutOf(node).slotAt(from)?.inline.style) || [];
  });
}

export function flagsOfRevision(revision: Revision, document: Document): Flag[] {
  const { before, after } = contextOf(revision, document);
  const isHidden = stylesOf(revision, document).some(({ look, format }) => look.hidden || hides(format));
  return [...textFlags(before, after), ...(isHidden ? [{ kind: 'hidden' as const, removed: [], added: [] }] : [])];
}

/** What a change of formatting sets, and with null what it clears, as far as the model has names for it. */
export function formattingOf(revision: Revision, document: Document): NonNullable<Step['format']> {
  const node = placesOf(document).get(revision.block)?.node;
  const style = stylesOf(revision, document)[0] ?? (node?.type === 'image' ? undefined : node?.style);
  if (!style?.change) return {};
  const before = new Map(Object.entries(style.change.before.format));
  const after = new Map(Object.entries(style.format));
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  const changed = keys.filter((key) => before.get(key) !== after.get(key));
  return Object.fromEntries(changed.map((key) => [key, after.get(key) ?? null]));
}

/** The threads that begin in its paragraph, and reach its words. */
export function threadsOn({ block, sites }: Revision, document: Document): Thread[] {
  const own = sites.filter((site) => site.block === block && site.on === 'inline');
  const [from, to] = [own[0]?.from ?? 0, own.at(-1)?.to ?? 0];
  const reaching = new Set<string>();
  for (const { inline, position } of own.length > 0 ? slotsOf(block, document) : []) {
    if (inline.type !== 'marker' || inline.kind !== 'comment') continue;
    if (inline.edge === 'start' && position < to) reaching.add(inline.content);
    if (inline.edge === 'end' && position < from) reaching.delete(inline.content);
  }
  return [...new Set([...reaching].flatMap((id) => findThread(document, id) ?? []))];
}
