import { paragraphOf, placesOf } from '../../../model/document/places';
import type { Authored, JoinParagraphs, SplitParagraph } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { WRAPPERS } from '../vocabulary';
import { equalise, showsContent } from './marks';
import { removeChildren } from './markup';
import { insertedText, modelWithin } from './new-text';
import type { ParagraphWork } from './paragraph';
import type { Session } from './session';
import { trackMark } from './tracking';

/** Adds paragraph marks within paragraphs, and takes them from between paragraphs, once all blocks are in their places. */
export class BreakWriter {
  /** Each stands among a paragraph's runs until the paragraph is split there. */
  private readonly placeholders = new Map<XmlNode, Authored>();
  private readonly joins: Authored<JoinParagraphs>[] = [];

  constructor(private readonly session: Session) {}

  split(work: ParagraphWork, operation: Authored<SplitParagraph>): void {
    const { session } = this;
    const { block, at, opening } = operation;
    work.insert(at, 'split', (near) => {
      const placeholder = session.markup(near).element('split');
      this.placeholders.set(placeholder, operation);
      const words = opening
        ? insertedText(session, near, opening.pieces, modelWithin(session, block, at, opening), operation)
        : [];
      return [placeholder, ...words];
    });
  }

  join(operation: Authored<JoinParagraphs>): void {
    this.joins.push(operation);
  }

  apply(): void {
    const firstParts = new Map<XmlNode, XmlNode>();
    const paragraphs = new Set([...this.placeholders.keys()].map(({ parent }) => present(parent, 'paragraph')));
    for (const paragraph of paragraphs) {
      const parts = paragraph.elements('split').map((placeholder) => this.splitOff(paragraph, placeholder));
      firstParts.set(paragraph, present(parts[0], 'paragraph'));
    }
    this.trackJoins(firstParts);
  }

  /** What precedes the placeholder becomes a paragraph with a new mark. The old element keeps the old mark. */
  private splitOff(paragraph: XmlNode, placeholder: XmlNode): XmlNode {
    const { session } = this;
    const [properties, index] = [paragraph.child('pPr'), paragraph.children.indexOf(placeholder)];
    const earlier = paragraph.children.slice(0, index).filter((child) => child !== properties);
    paragraph.setChildren([...(properties ? [properties] : []), ...paragraph.children.slice(index + 1)]);
    const copy = properties?.copy();
    removeChildren(copy, 'sectPr');
    removeChildren(copy?.child('rPr'), ...WRAPPERS);
    const part = session.markup(paragraph).element('p', {}, copy, ...earlier);
    paragraph.before(part);
    trackMark(session, part, 'ins', present(this.placeholders.get(placeholder), 'operation'));
    return part;
  }

  private trackJoins(firstParts: ReadonlyMap<XmlNode, XmlNode>): void {
    const { session } = this;
    const { document } = session.file;
    const orderOf = ({ block }: JoinParagraphs): number => placesOf(document).get(block)?.order ?? 0;
    /** Empty paragraphs that pass on the formatting of one with content before them. */
    const following = new Set<XmlNode>();
    for (const operation of this.joins.sort((a, b) => orderOf(a) - orderOf(b))) {
      const later = session.elements(paragraphOf(document, operation.next));
      for (const [index, element] of session.elements(paragraphOf(document, operation.block)).entries()) {
        const whole = present(later[index], 'paragraph');
        const next = firstParts.get(whole) ?? whole;
        trackMark(session, element, 'del', operation);
        if (!showsContent(element) && !following.has(element)) continue;
        equalise(session, next, element.child('pPr'), operation);
        following.add(next);
      }
    }
  }
}
