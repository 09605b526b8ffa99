import type { Node } from '@tiptap/pm/model';
import { cached } from '../../sidecar/model/cached';
import type { Origin } from '../sheet/drawing';
import { charactersOf, textOfCharacters } from '../sheet/live-text';
import { type Emphasis, emphasisOf, joinParagraphs, NOTHING, type StyledText } from './styled-text';

/** How the reviewer wants one saved paragraph, or one that a proposal inserts, to read. */
export interface ParagraphDraft extends Pick<Origin, 'blocks' | 'proposal'> {
  /** Tells it from the other drafts of its document. */
  key: string;
  /** New paragraphs on either side. */
  before: StyledText[];
  after: StyledText[];
  /** With a paragraph mark wherever it is split. */
  body: StyledText;
  /** Its own end mark is struck. */
  joinsNext: boolean;
  /** The text of the body when it was last drawn or sent. */
  was: string;
}

export function originOf(node: Node): Origin | undefined {
  return node.attrs.origin ?? undefined;
}

/** Paragraphs with the same key are one draft. Each that a proposal inserts is a draft of its own. */
export function keyOf(node: Node | null | undefined): string | undefined {
  const origin = node ? originOf(node) : undefined;
  return origin?.proposal ? undefined : origin?.blocks.join(' ');
}

/** The drafts of all paragraphs that take typing, in order. */
export function draftsOf(doc: Node): ParagraphDraft[] {
  const groups = new Map<string, Node[]>();
  const counts = new Map<string, number>();
  doc.descendants((node) => {
    const proposal = originOf(node)?.proposal;
    if (proposal) counts.set(proposal, (counts.get(proposal) ?? 0) + 1);
    const key = proposal ? `${proposal} ${counts.get(proposal)}` : keyOf(node);
    if (key !== undefined && !groups.get(key)?.push(node)) groups.set(key, [node]);
  });
  return [...groups].map(([key, nodes]) => {
    const holdsSaved = (node: Node): boolean => !originOf(node)?.isNew;
    // With no paragraph that holds saved text, as where that one is deleted, the new ones take its place.
    const first = Math.max(nodes.findIndex(holdsSaved), 0);
    const last = nodes.some(holdsSaved) ? nodes.findLastIndex(holdsSaved) : 0;
    const lines = nodes.map(styledTextOf);
    const { blocks = [], proposal } = originOf(nodes[first] as Node) ?? {};
    const body = joinParagraphs(lines.slice(first, last + 1));
    const joinsNext = Boolean(nodes[last]?.attrs.joinsNext);
    return {
      key,
      blocks,
      proposal,
      before: lines.slice(0, first),
      after: lines.slice(last + 1),
      body,
      joinsNext,
      was: nodes.some(holdsSaved) ? body.text : '',
    };
  });
}

/** The drafts that differ from those before, and their neighbours across a struck mark, whose edits depend on them. */
export function changedDrafts(before: readonly ParagraphDraft[], after: readonly ParagraphDraft[]): ParagraphDraft[] {
  const earlier = new Map(before.map((draft) => [draft.key, draft]));
  const differs = (draft: ParagraphDraft): boolean => JSON.stringify(draft) !== JSON.stringify(earlier.get(draft.key));
  const joins = (draft: ParagraphDraft): boolean => draft.joinsNext || Boolean(earlier.get(draft.key)?.joinsNext);
  const remaining = new Set(after.map(({ key }) => key));
  const vanished = before
    .filter(({ key }) => !remaining.has(key))
    .map((draft) => ({ ...draft, before: [], after: [], body: NOTHING, joinsNext: true }));
  const chains: ParagraphDraft[][] = [vanished, []];
  for (const draft of after) {
    chains.at(-1)?.push(draft);
    if (!joins(draft)) chains.push([]);
  }
  const changed = chains.filter((chain) => chain.some(differs)).flat();
  return changed
    .filter((draft) => !draft.proposal || differs(draft))
    .map((draft) => ({ ...draft, was: earlier.get(draft.key)?.was ?? '' }));
}

/** All its paragraphs as one text. */
export function wholeText({ before, body, after }: ParagraphDraft): StyledText {
  return joinParagraphs([...before, body, ...after]);
}

const known = new WeakMap<Node, StyledText>();

function styledTextOf(paragraph: Node): StyledText {
  return cached(known, paragraph, () => {
    const characters = charactersOf(paragraph);
    return { text: textOfCharacters(characters), emphasis: characters.map(({ node }) => emphasisOfNode(node)) };
  });
}

function emphasisOfNode({ marks, isText, type }: Node): Emphasis {
  if (!isText && type.name !== 'tab') return undefined;
  const emphasis = emphasisOf(Object.fromEntries(marks.map((mark) => [mark.type.name, true])));
  return emphasis === 0 && marks.some(({ attrs }) => attrs.isUnformatted) ? undefined : emphasis;
}
