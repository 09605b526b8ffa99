import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import { sha256 } from '../../hash';
import { Package } from '../../opc/package';
import { PartTrees } from '../../redline/trees';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import type { Archive } from '../../zip/archive';

export const NOTE_REFERENCE = /^(footnote|endnote)Reference$/;

/** How a diagram's data names the drawing that Word keeps of it: by a relationship of the story's part. */
export const DIAGRAM_DRAWING = /(?<=<\w+:dataModelExt [^>]*?relId=")[^"]*/;

/** Word gives these afresh when it saves, and no reader sees them. */
const VOLATILE_ATTRIBUTE =
  /^(rsid\w*|id|name|anchorId|editId|spid|gfxdata|relativeHeight|ShapeID|ObjectID|embed|link|dm|lo|qs|cs|space)$/;
const VOLATILE_ELEMENT = /^(txbxContent|extLst|effectExtent|shapetype|lang|noProof|proofErr|bookmark(Start|End))$/;

/** One of the two files that are compared. */
export class Version {
  readonly source: Package;
  readonly trees: PartTrees;
  readonly main: string;
  private readonly contentKeys = new Map<string, string>();
  private readonly notes = new Map<string, Map<string | undefined, XmlNode>>();
  private readonly added = new Map<string, string>();

  constructor(archive: Archive) {
    this.source = new Package(archive);
    this.trees = new PartTrees(archive);
    this.main = present(this.source.mainPart(), 'main part');
  }

  /** The part of a kind that a document has one of, such as `styles`. */
  partOfKind(kind: string): string | undefined {
    const isFilled = (part: string): boolean => this.source.archive.text(part).trim() !== '';
    return this.added.get(kind) ?? this.source.related(this.main, kind).find(isFilled);
  }

  rootOfKind(kind: string): XmlNode | undefined {
    const part = this.partOfKind(kind);
    return part === undefined ? undefined : this.trees.root(part);
  }

  register(kind: string, part: string): void {
    this.added.set(kind, part);
  }

  /** By id. */
  notesOf(kind: string): Map<string | undefined, XmlNode> {
    return cached(this.notes, kind, () => {
      const notes = this.rootOfKind(`${kind}s`)?.elements(kind) ?? [];
      return new Map(notes.map((note) => [note.attribute('id'), note]));
    });
  }

  noteOf(reference: XmlNode): XmlNode | undefined {
    const kind = NOTE_REFERENCE.exec(reference.name)?.[1];
    return kind ? this.notesOf(kind).get(reference.attribute('id')) : undefined;
  }

  /** Equal for objects of the two versions that can stand for each other, whatever their notes and text boxes say. */
  objectKey(object: XmlNode): string {
    if (object.open.endsWith('/>') && !object.open.includes(' ')) return object.name;
    const boxes = textBoxesIn(object).length;
    const shape = boxes > 0 ? `text boxes ${boxes}` : shapeOf(object);
    const targets = [object, ...object.descendants()]
      .filter((element) => element.ancestor('txbxContent') === object.ancestor('txbxContent'))
      .flatMap((element) => this.targetKeys(element));
    return fingerprint(shape + targets.join());
  }

  /** What an element's relationships lead to. */
  targetKeys(element: XmlNode): string[] {
    return relationshipAttributes(element).map(([, id]) => {
      const relationship = this.source.relationship(this.trees.partOf(element) ?? this.main, id);
      return relationship?.part ? this.contentKey(relationship.part) : (relationship?.target ?? '');
    });
  }

  private contentKey(part: string): string {
    return cached(this.contentKeys, part, () => {
      // Parts may lead to each other in a circle.
      this.contentKeys.set(part, '');
      const { archive } = this.source;
      const own = part.endsWith('.xml') ? archive.text(part).replace(DIAGRAM_DRAWING, '') : archive.bytes(part);
      const others = this.source
        .relationships(part)
        .map((each) => (each.part ? this.contentKey(each.part) : each.target));
      return sha256(sha256(own) + others.sort().join());
    });
  }
}

/** All that an object's own markup says, apart from the text in its boxes. */
export function shapeOf(object: XmlNode): string {
  return signature(object, (node, attribute) =>
    attribute === undefined ? VOLATILE_ELEMENT.test(node.name) : VOLATILE_ATTRIBUTE.test(attribute),
  );
}

/** Pairs of qualified name and relationship id. */
export function relationshipAttributes(element: XmlNode): [string, string][] {
  if (!element.open.includes('=')) return [];
  const { namespaces } = element.tag.scope;
  return element.attributes().filter(([name]) => {
    const [prefix = '', local] = name.split(':');
    return local === 'relid' || (local !== undefined && namespaces.get(prefix)?.endsWith('/relationships'));
  });
}

/** The outermost ones, with the second copy that Word keeps of each. */
export function textBoxesIn(object: XmlNode): XmlNode[] {
  return object.name === 'txbxContent' ? [object] : object.children.flatMap(textBoxesIn);
}
