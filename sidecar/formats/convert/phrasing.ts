import type { PhrasingContent } from 'mdast';
import type { TextLook } from '../../model/document';

/** Text or a ready node, with what is to go around it. */
export interface Phrase {
  content: string | PhrasingContent;
  look: TextLook;
  link?: string;
}

const WRAPPERS = ['link', 'bold', 'italic', 'strike', 'superscript', 'subscript'] as const;
type Wrapper = (typeof WRAPPERS)[number];

const NODE_TYPES = { bold: 'strong', italic: 'emphasis', strike: 'delete' } as const;

/** Nests flat phrases. Neighbours that share a format share one pair of delimiters. */
export function nest(phrases: readonly Phrase[], lineBreak: PhrasingContent, depth = 0): PhrasingContent[] {
  const wrapper = WRAPPERS[depth];
  if (!wrapper) return mergeText(phrases.flatMap((phrase) => leavesOf(phrase, lineBreak)));
  const groups: { value: string | boolean; members: Phrase[] }[] = [];
  for (const phrase of phrases) {
    const value = (wrapper === 'link' ? phrase.link : phrase.look[wrapper]) ?? false;
    const last = groups.at(-1);
    if (last?.value === value) last.members.push(phrase);
    else groups.push({ value, members: [phrase] });
  }
  return mergeText(
    groups.flatMap(({ value, members }) => {
      const children = nest(members, lineBreak, depth + 1);
      if (!value) return children;
      const [before, inside, after] = splitBlankEdges(children);
      return inside.length > 0 ? [...before, ...wrap(wrapper, String(value), inside), ...after] : children;
    }),
  );
}

/** The blank nodes at the start, the rest, and the blank nodes at the end. Delimiters cannot stand beside a space. */
export function splitBlankEdges(
  nodes: readonly PhrasingContent[],
): [PhrasingContent[], PhrasingContent[], PhrasingContent[]] {
  const pieces = nodes.flatMap((node): PhrasingContent[] => {
    if (node.type !== 'text') return [node];
    const core = node.value.trim();
    const start = core ? node.value.indexOf(core) : 0;
    const values = [node.value.slice(0, start), core, node.value.slice(start + core.length)];
    return values.filter(Boolean).map((value) => ({ type: 'text', value }));
  });
  const shows = pieces.map((node) =>
    node.type === 'text'
      ? node.value.trim() !== ''
      : node.type !== 'break' && !(node.type === 'html' && node.value === '<br>'),
  );
  const [first, end] = [Math.max(0, shows.indexOf(true)), shows.lastIndexOf(true) + 1];
  return [pieces.slice(0, first), mergeText(pieces.slice(first, end)), pieces.slice(end)];
}

function wrap(wrapper: Wrapper, url: string, children: PhrasingContent[]): PhrasingContent[] {
  if (wrapper === 'link') return [{ type: 'link', url, children }];
  if (wrapper !== 'superscript' && wrapper !== 'subscript') return [{ type: NODE_TYPES[wrapper], children }];
  const tag = wrapper === 'superscript' ? 'sup' : 'sub';
  return [{ type: 'html', value: `<${tag}>` }, ...children, { type: 'html', value: `</${tag}>` }];
}

function leavesOf({ content, look }: Phrase, lineBreak: PhrasingContent): PhrasingContent[] {
  if (typeof content !== 'string') return [content];
  return content.split('\n').flatMap((value, index): PhrasingContent[] => {
    const text: PhrasingContent[] = value ? [{ type: look.code ? 'inlineCode' : 'text', value }] : [];
    return index > 0 ? [lineBreak, ...text] : text;
  });
}

function mergeText(nodes: readonly PhrasingContent[]): PhrasingContent[] {
  const merged: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = merged.at(-1);
    if ((node.type === 'text' || node.type === 'inlineCode') && last?.type === node.type) {
      merged[merged.length - 1] = { type: node.type, value: last.value + node.value };
    } else {
      merged.push(node);
    }
  }
  return merged;
}
