import type { Node } from '@tiptap/pm/model';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Document, TextLook } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { spellOut } from '../ui/spell-out';
import type { Annotation } from './annotations';
import { textCss } from './css';
import { insertedId } from './insertions';
import { toNodeOffset } from './positions';

const TAGS: Partial<Record<Annotation['role'], string>> = { added: 'ins', removed: 'del', match: 'mark' };

export function decorate(doc: Node, document: Document, annotations: Annotation[], selected: string[]): DecorationSet {
  if (annotations.length === 0) return DecorationSet.empty;
  const byId = new Map<string, Annotation[]>();
  for (const annotation of annotations) {
    const id = annotation.type === 'insertion' ? insertedId(annotation.owner) : annotation.block;
    byId.set(id, [...(byId.get(id) ?? []), annotation]);
  }

  const decorations: Decoration[] = [];
  doc.descendants((node, start) => {
    for (const annotation of byId.get(node.attrs.id) ?? []) {
      const isSelected = selected.includes(annotation.owner);
      decorations.push(...decorationsOf(annotation, { node, start, document, isSelected }));
    }
  });
  return DecorationSet.create(doc, decorations);
}

interface Site {
  node: Node;
  start: number;
  document: Document;
  isSelected: boolean;
}

function decorationsOf(annotation: Annotation, { node, start, document, isSelected }: Site): Decoration[] {
  const { owner, role, status } = annotation;
  const classes = (shape: string): string =>
    [`${shape}-${role}`, status, isSelected && 'selected'].filter(Boolean).join(' ');

  if (annotation.type === 'node' || annotation.type === 'insertion') {
    // Several proposals may share a block. Their classes add up, and the words within it say which is which.
    const attrs = { class: classes('block'), [role === 'site' ? 'data-site' : 'data-owner']: owner };
    const whole = Decoration.node(start, start + node.nodeSize, attrs);
    if (!node.isTextblock || !TAGS[role]) return [whole];
    const words = { nodeName: TAGS[role], class: classes('words') };
    return [whole, Decoration.inline(start + 1, start + node.nodeSize - 1, words)];
  }

  const paragraph = placesOf(document).get(annotation.block)?.node;
  if (paragraph?.type !== 'paragraph') return [];
  const at = (position: number): number => start + 1 + toNodeOffset(paragraph, node, position);
  if (annotation.type === 'range') {
    const style = annotation.look && textCss(annotation.look);
    const attrs = { nodeName: TAGS[role] ?? 'span', class: classes('words'), 'data-owner': owner, style };
    return [Decoration.inline(at(annotation.from), at(annotation.to), attrs)];
  }

  const pieces =
    annotation.type === 'text'
      ? annotation.pieces
      : [{ text: annotation.sign === 'note' ? '*' : '¶', look: {} as TextLook }];
  const draw = (): HTMLElement => {
    const element = Object.assign(window.document.createElement(TAGS[role] ?? 'span'), { className: classes('words') });
    element.dataset.owner = owner;
    for (const { text, look } of pieces) {
      const piece = element.appendChild(window.document.createElement('span'));
      piece.textContent = spellOut(text);
      // Proposed words stay legible, whatever colour or size they are to have.
      const size_pt = look.size_pt && Math.max(look.size_pt, 7);
      piece.style.cssText = textCss({ ...look, size_pt, color: undefined });
    }
    return element;
  };
  const key = JSON.stringify([owner, classes('words'), pieces]);
  return [
    Decoration.widget(at(annotation.at), draw, {
      key,
      marks: [],
      side: role === 'removed' ? -1 : 1,
      ignoreSelection: true,
    }),
  ];
}
