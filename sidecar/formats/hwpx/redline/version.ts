import { cached } from '../../../model/cached';
import { sha256 } from '../../hash';
import { PartTrees } from '../../redline/trees';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import type { Archive } from '../../zip/archive';
import { openPackage, type Package } from '../package';
import { Header } from '../read/header';

/** Hancom counts these afresh when it saves, and each file has its own ids for formatting. */
const VOLATILE_ATTRIBUTE = /^(id|instid|instId|fieldid|zOrder|zorder|num|number|dirty|\w+IDRef)$/;

/** One of the two files that are compared. */
export class Version {
  readonly files: Package;
  readonly trees: PartTrees;
  readonly header: Header;
  private readonly contentKeys = new Map<string, string>();

  constructor(archive: Archive) {
    this.files = openPackage(archive);
    this.trees = new PartTrees(archive);
    this.header = new Header(archive.text(this.files.header), this.files.header);
  }

  /** The picture or the chart that an element shows. */
  partShownBy(element: XmlNode): string | undefined {
    const chart = element.attribute('chartIDRef');
    return chart ? this.files.archive.find(chart) : this.files.items.get(element.attribute('binaryItemIDRef') ?? '');
  }

  /** Equal for objects of the two versions that can stand for each other, whatever the paragraphs in them say. */
  objectKey(object: XmlNode): string {
    if (object.name === 'tbl') return 'table';
    const lists = listsIn(object).length;
    const isPicture = object.name === 'pic';
    const own = lists > 0 && !isPicture ? object.name : shapeOf(object);
    const shown = ownElements(object).flatMap((element) => this.partShownBy(element) ?? []);
    const contents = shown.map((part) => cached(this.contentKeys, part, () => sha256(this.files.archive.bytes(part))));
    return fingerprint([own, lists, ...contents].join());
  }
}

/** All that an object's own markup says, apart from the paragraphs in it. */
export function shapeOf(object: XmlNode): string {
  return signature(object, (node, attribute) =>
    attribute ? VOLATILE_ATTRIBUTE.test(attribute) : node.name === 'subList',
  );
}

/** The outermost lists of paragraphs. */
export function listsIn(object: XmlNode): XmlNode[] {
  return object.name === 'subList' ? [object] : object.children.flatMap(listsIn);
}

function ownElements(object: XmlNode): XmlNode[] {
  return object.name === 'subList' ? [] : [object, ...object.elements().flatMap(ownElements)];
}
