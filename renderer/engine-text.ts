import type { Document } from '../sidecar/model/document';
import { placesOf } from '../sidecar/model/document/places';
import { textOfBlocks } from '../sidecar/model/document/text';
import { findRevision } from '../sidecar/model/revisions/list';
import type { Failure, Review } from '../sidecar/review/api';
import { isKorean, say } from './language';
import { ERROR_CODE_WORDINGS } from './messages/catalogue/error-codes';
import { asOriginal, inKorean } from './messages/korean';
import { readDiff, readSentence } from './messages/read';
import { entryName, placeName, quoted } from './panel/names';
import { proposalOf } from './state/entries';

// Every sentence of the engine that the window shows goes through `engineText`.

/** What the ids in a sentence are about. A session's state will do. */
export interface Referents {
  content?: { document: Document };
  review?: Pick<Review, 'changes' | 'batches'>;
}

/** Quoted words and paths are the user's own, and stay as they are. */
const QUOTE_OR_PATH = String.raw`"[^"]*"|“[^”]*”|(?<!\S)(?:[A-Z]:)?[/\\].*?\.[a-z]{2,4}\b`;
/** With any suffix that names a field, a blank or a box, and not as part of a file's name. */
const ID = String.raw`(?<![\w/\\-])([ptcierm]\d+)(?:\.(?:f\d+|[bcf][a-z\d]{4}))?(?![\w/\\-]|\.\w)`;
const QUOTE_OR_ID = new RegExp(`${QUOTE_OR_PATH}|${ID}`, 'g');
/** Agents are told which tool to call or which field to give. */
const FOR_AGENTS = /\b[a-z]+_[a-z_]+\b/;
/** The window's own failures are worded where they arise. */
const KOREAN_SENTENCE = /[가-힣]\.$/;

/** A warning, conflict or refusal for a person: with a place or a card's name where agents get an id. */
export function engineText(sentence: string, referents: Referents = {}): string {
  if (!isKorean()) return withNames(sentence, referents);
  return (
    knownInKorean(sentence, referents) ??
    `한국어로 옮기지 못한 안내입니다. ${asOriginal(withNames(sentence, referents))}`
  );
}

function knownInKorean(sentence: string, referents: Referents): string | undefined {
  if (sentence === '') return sentence;
  const message = readSentence(sentence);
  return message && inKorean(message, (id) => nameOfId(id, referents));
}

function withNames(sentence: string, referents: Referents): string {
  return sentence.replace(QUOTE_OR_ID, (found: string, id: string | undefined, offset: number) => {
    if (id === undefined) return found;
    const name = nameOfId(id, referents);
    return offset === 0 ? name.charAt(0).toUpperCase() + name.slice(1) : name;
  });
}

/** With the hint, if it is one that a person can follow. */
export function failureText({ code, message, hint = '' }: Failure, referents: Referents = {}): string {
  const advice = FOR_AGENTS.test(hint) ? '' : hint;
  if (!isKorean())
    return [message, advice]
      .filter(Boolean)
      .map((sentence) => withNames(sentence, referents))
      .join(' ');
  const [what, wayOn] = [message, advice].map((sentence) => knownInKorean(sentence, referents));
  if (what !== undefined) return [what, wayOn].filter(Boolean).join(' ');
  if (code === 'internal_error' && KOREAN_SENTENCE.test(message)) return message;
  return `${ERROR_CODE_WORDINGS[code]} ${asOriginal(withNames(`${message} ${advice}`.trim(), referents))}`;
}

/** Without the hint, where the window has better advice. */
export function failureMessage({ code, message }: Failure, referents?: Referents): string {
  return failureText({ code, message }, referents);
}

/** A diff as the engine wrote it, with its own few words, such as "row" or "comment:", in the window's language. */
export function diffText(diff: string): string {
  const message = isKorean() ? readDiff(diff) : undefined;
  return message ? inKorean(message, (id) => nameOfId(id, {})) : diff;
}

/** The first id in a sentence that the window can go to. */
export function firstIdIn(sentence: string, isKnown: (id: string) => boolean): string | undefined {
  return [...sentence.matchAll(QUOTE_OR_ID)].map(([, id]) => id).find((id) => id !== undefined && isKnown(id));
}

function nameOfId(id: string, { content, review }: Referents): string {
  const document = content?.document;
  if (id.startsWith('e')) {
    const change = review?.changes.find((each) => each.id === id);
    const batch = review?.batches.find((each) => each.id === change?.batch);
    if (!change || !batch || !document) return say('another change', '다른 변경');
    const name = entryName(proposalOf(change, batch), document);
    return batch.byReviewer
      ? say(`your change ${name}`, `내 변경 ${name}`)
      : say(`${batch.agent}’s ${name}`, `${batch.agent}의 ${name}`);
  }
  if (id.startsWith('m')) return quoted(document?.comments.find((each) => each.id === id)?.text ?? '') || unknown();
  if (id.startsWith('r')) {
    const revision = document && findRevision(document, id);
    return quoted(revision?.newText || revision?.oldText || '') || unknown();
  }
  return (document && nameOfBlock(id, document)) || say('that place', '해당 위치');
}

function unknown(): string {
  return say('(no longer there)', '(더 이상 없음)');
}

/** A numbered clause goes by its number. Any other paragraph goes by its first words, and where it stands. */
function nameOfBlock(id: string, document: Document): string {
  const node = placesOf(document).get(id)?.node;
  const place = placeName(document, id);
  if (node?.type !== 'paragraph' || (node.style.look.numbering && place)) return place;
  return [quoted(textOfBlocks([node])), place && `(${place})`].filter(Boolean).join(' ');
}
