import type { JSONContent } from '@tiptap/core';
import { type Inline, OBJECT, type Paragraph, type TextLook } from '../../sidecar/model/document';
import { INVISIBLE } from '../../sidecar/model/wording/flags';
import { say } from '../language';
import { spellOut } from '../ui/spell-out';
import type { Annotation } from './annotations';
import { describeRevision, revisionClass } from './authors';
import { legible } from './contrast';
import { textCss } from './css';
import { classesOf, type Drawing, isAccepted } from './drawing';
import { type Line, type Segment, strikes } from './lines';
import { type DrawBlocks, objectNode } from './object-nodes';

type MarkJson = NonNullable<JSONContent['marks']>[number];

const TAGS: Partial<Record<Annotation['role'], string>> = { added: 'ins', removed: 'del', match: 'mark' };
const SMALLEST_PROPOSED_PT = 7;
/** Formatting that the reviewer can switch as she types. Each is a mark of the starter kit. */
export const EMPHASES = ['bold', 'italic', 'underline'] as const;

/** The content of each line of a paragraph. */
export function inlineNodes(
  paragraph: Paragraph,
  lines: Line[],
  drawing: Drawing,
  drawBlocks: DrawBlocks,
): JSONContent[][] {
  const annotations = drawing.annotations.get(paragraph.id) ?? [];
  const comments = new Set(drawing.openComments.get(paragraph.id));
  const links: (string | undefined)[] = [];

  const nodesOf = (segment: Segment): JSONContent[] => {
    const { inline, source } = segment;
    if (inline.type === 'marker') {
      const { kind, edge, content, field } = inline;
      if (kind === 'comment' && edge === 'start') comments.add(content);
      if (kind === 'comment' && edge === 'end') comments.delete(content);
      if (kind !== 'link' && kind !== 'field') return [];
      if (edge === 'start') links.push(kind === 'link' ? content : field?.link);
      if (edge === 'end') links.pop();
      return [];
    }
    const tracking = [...annotationMarks(segment, drawing), ...revisionMarks(inline, annotations)];
    if (source?.type === 'sign')
      return [{ ...signNode(inline.type === 'text' ? inline.text : '', source), marks: tracking }];
    const nodes =
      inline.type === 'text' ? textNodes(inline.text, source !== undefined) : [objectNode(inline, drawing, drawBlocks)];
    if (nodes[0]?.type === 'frame') return [{ ...nodes[0], marks: tracking }];

    const [comment, target] = [[...comments].at(-1), links.findLast(Boolean)];
    const marks = [
      ...(comment === undefined ? [] : [{ type: 'comment', attrs: { id: comment } }]),
      ...(!target || target.startsWith('#') ? [] : [{ type: 'link', attrs: { target } }]),
      ...lookMarks(inline, lookOf(segment), drawing),
      ...tracking,
    ];
    return nodes.map((node) => ({ ...node, marks }));
  };
  return lines.map(({ segments }) => segments.flatMap(nodesOf));
}

const UNSEEN = new RegExp(`(\\t|${OBJECT}|${INVISIBLE.source})`, 'u');

/** A tab is a node, to be given its width. So is an invisible character of proposed text, to be named. */
function textNodes(text: string, isProposed: boolean): JSONContent[] {
  return text.split(isProposed ? UNSEEN : /(\t)/).flatMap((piece, index): JSONContent[] => {
    if (index % 2 === 0) return piece ? [{ type: 'text', text: piece }] : [];
    return [piece === '\t' ? { type: 'tab' } : { type: 'object', attrs: { text: spellOut(piece), reads: piece } }];
  });
}

function signNode(text: string, { sign, text: note }: Extract<Annotation, { type: 'sign' }>): JSONContent {
  return { type: 'object', attrs: { kind: sign === 'note' ? 'note-mark' : 'pilcrow', text, reads: '', note } };
}

/** With the formatting that is proposed for it. Proposed words stay legible, whatever colour or size they are to have. */
function lookOf({ inline, source, over }: Segment): TextLook {
  const proposed = over.flatMap((annotation) => (annotation.type === 'range' && annotation.look) || []);
  const look: TextLook = Object.assign({}, inline.style?.look, ...proposed);
  if (!source) return look;
  const size_pt = look.size_pt && Math.max(look.size_pt, SMALLEST_PROPOSED_PT);
  return { ...look, size_pt, color: undefined, highlight: undefined, shading: undefined };
}

function lookMarks({ style }: Inline, wanted: TextLook, { ground }: Drawing): MarkJson[] {
  const { look, isFaint } = legible(wanted, ground);
  const unemphasized = { ...look, bold: look.bold && undefined, italic: look.italic && undefined, underline: false };
  const attrs = { style: textCss(unemphasized), kind: null as string | null, title: null as string | null };
  if (isFaint) {
    attrs.kind = 'faint';
    attrs.title = say('This text has nearly the colour of what is behind it.', '배경과 거의 같은 색의 글자입니다.');
  }
  if (style?.change) {
    attrs.kind = `reformatted ${revisionClass(style.change.mark)}`;
    attrs.title = describeRevision('format', style.change.mark);
  }
  if (look.hidden) Object.assign(attrs, { kind: 'hidden-text', title: say('Hidden text', '숨은 글자') });
  return [
    ...(attrs.style || attrs.kind ? [{ type: 'look', attrs: { ...attrs, revision: style?.change?.mark.id } }] : []),
    ...EMPHASES.filter((name) => look[name]).map((type) => ({ type })),
  ];
}

function annotationMarks({ source, over, isGone }: Segment, drawing: Drawing): MarkJson[] {
  const attrsOf = (annotation: Annotation): Record<string, unknown> => ({
    tag: TAGS[annotation.role] ?? 'span',
    kind: classesOf('words', annotation, drawing),
    owner: annotation.owner,
    title: annotation.type === 'range' ? annotation.link : undefined,
  });
  const struck = over.find(strikes);
  return [
    ...(source ? [{ type: 'proposed', attrs: { ...attrsOf(source), isGone } }] : []),
    ...(struck ? [{ type: 'struck', attrs: attrsOf(struck) }] : []),
    ...over.filter((each) => !strikes(each)).map((each) => ({ type: 'noted', attrs: attrsOf(each) })),
  ];
}

function revisionMarks({ inserted, deleted }: Inline, annotations: Annotation[]): MarkJson[] {
  const isInsertionRejected = isAccepted(inserted, annotations) === false;
  const mark = isInsertionRejected ? inserted : (deleted ?? inserted);
  if (!mark) return [];
  const isDeletion = mark === deleted;
  const decision = isAccepted(mark, annotations);
  const isGone = isDeletion === (decision ?? true);
  const attrs = {
    tag: isGone ? 'del' : decision === undefined ? 'ins' : 'span',
    kind: `revision ${revisionClass(mark)}${decision === undefined ? '' : ' decided'}`,
    title: describeRevision(isDeletion ? 'deletion' : 'insertion', mark),
    revision: mark.id,
    isDeletion: deleted !== undefined,
    isGone,
  };
  return [{ type: 'revision', attrs }];
}
