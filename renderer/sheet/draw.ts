import type { JSONContent } from '@tiptap/core';
import type { Block, Document } from '../../sidecar/model/document';
import type { Annotation } from './annotations';
import { byNode, type Drawing, labelTaker, type NewLabels } from './drawing';
import { withInsertions } from './insertions';
import { layOut } from './layout';
import { blockNodes } from './nodes';

interface Overlay extends Partial<Pick<Drawing, 'selected' | 'originOf'>> {
  annotations?: readonly Annotation[];
  newLabels?: NewLabels;
}

/** Blocks of a document with annotations over them, as the content of an editor. */
export function draw(document: Document, blocks: Block[], overlay: Overlay = {}): JSONContent {
  const { annotations = [], selected = [], newLabels, originOf } = overlay;
  const { labels, openComments } = layOut(document);
  const insertions = annotations.filter((annotation) => annotation.type === 'insertion');
  const drawing = {
    labels,
    openComments,
    annotations: byNode(annotations),
    selected,
    originOf,
    takeNewLabel: labelTaker(newLabels),
  };
  return { type: 'doc', content: blockNodes(withInsertions(blocks, insertions, document), drawing) };
}
