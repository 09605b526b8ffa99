import type { Document, Paragraph } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf } from '../../sidecar/model/document/text';
import type { InsertParagraph } from '../../sidecar/model/operations';
import { diffWords } from '../../sidecar/model/wording/word-diff';
import type { Difference } from '../../sidecar/review/api';
import type { Annotation, Part } from '../sheet/annotations';

/** Over the newer version, with its tracked changes accepted. */
export function annotateDifference(difference: Difference, owner: string, document: Document): Annotation[] {
  const status = difference.untracked ? 'untracked' : undefined;
  return differenceParts(difference, document).map(({ part, words }) => {
    const isTracked = words !== undefined && !isSilent(difference, words);
    return { ...part, owner, status: isTracked ? undefined : status };
  });
}

/** Whether the words that a change takes out or puts in share any with those that no tracked change shows. */
function isSilent({ silent }: Difference, words: string): boolean {
  if (!silent) return true;
  const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
  const untracked = diffWords(silent.before, silent.after).flatMap(({ kind, text }) =>
    kind === 'same' ? [] : wordsOf(text),
  );
  return wordsOf(words).some((word) => untracked.includes(word));
}

interface Marked {
  part: Part;
  words?: string;
}

function differenceParts({ kind, block, blocks, before, after }: Difference, document: Document): Marked[] {
  const places = placesOf(document);
  const place = block === undefined ? places.paragraphs.find(({ story }) => story.kind === 'body') : places.get(block);
  if (place?.node.type !== 'paragraph') return [];
  const { id } = place.node;
  if (kind === 'deleted') {
    const operation: InsertParagraph = {
      type: 'insert_paragraph',
      block: id,
      side: block === undefined ? 'before' : 'after',
      kind: 'paragraph',
      level: 1,
      like: place.node.style.look.headingLevel ? undefined : { block: id, at: 'empty' },
      pieces: [{ text: before }],
    };
    return [{ part: { type: 'insertion', role: 'removed', block: id, operation } }];
  }
  const paragraphs = (blocks ?? [id])
    .map((each) => places.get(each)?.node)
    .filter((node) => node?.type === 'paragraph');
  const sites = paragraphs.map((paragraph): Marked => ({ part: { type: 'node', role: 'site', block: paragraph.id } }));
  if (kind === 'inserted' || before === after) {
    return [...sites, { part: { type: 'node', role: kind === 'inserted' ? 'added' : 'formatted', block: id } }];
  }
  return [...sites, ...wordParts(before, paragraphs)];
}

/** The paragraphs count as one text, with a line for each. */
function wordParts(before: string, paragraphs: Paragraph[]): Marked[] {
  let length = 0;
  const lines = paragraphs.map((paragraph) => {
    const line = { block: paragraph.id, layout: layoutOf(paragraph), start: length };
    length += line.layout.text.length + 1;
    return line;
  });
  const parts: Marked[] = [];
  let offset = 0;
  for (const { kind, text } of diffWords(before, lines.map(({ layout }) => layout.text).join('\n'))) {
    const end = kind === 'removed' ? offset : offset + text.length;
    for (const { block, layout, start } of kind === 'same' ? [] : lines) {
      const [from, to] = [Math.max(offset - start, 0), Math.min(end - start, layout.text.length)];
      if (kind === 'removed' && from === to) {
        const at = layout.positionOf(from);
        const look = layout.slotAt(Math.min(at, layout.length - 1))?.inline.style?.look ?? {};
        const pieces = [{ text: text.replaceAll('\n', '¶'), look }];
        parts.push({ part: { type: 'text', role: 'removed', block, at, pieces }, words: text });
      } else if (kind === 'added' && from < to) {
        const range = { from: layout.positionOf(from), to: layout.positionOf(to - 1) + 1 };
        parts.push({ part: { type: 'range', role: 'added', block, ...range }, words: text });
      }
    }
    offset = end;
  }
  return parts;
}
