import { cached } from '../../model/cached';
import { present } from '../../model/refusal';
import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import type { Archive } from '../zip/archive';
import { rewriteArchiveAside } from '../zip/rewrite';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';

/** The parts of one version as whole trees, to read or to change in place. */
export class PartTrees {
  private readonly roots = new Map<string, XmlNode>();
  private readonly names = new Map<XmlNode, string>();
  private readonly replaced = new Map<string, Buffer | null>();

  constructor(readonly archive: Archive) {}

  has(part: string): boolean {
    return this.archive.has(part) || this.roots.has(part) || this.replaced.has(part);
  }

  root(part: string): XmlNode {
    const name = this.archive.find(part) ?? part;
    return cached(this.roots, name, () => this.add(name, parseXml(this.archive.text(name), name)));
  }

  add(part: string, root: XmlNode): XmlNode {
    this.roots.set(part, root);
    this.names.set(root, part);
    return root;
  }

  /** Null removes the part. */
  setBytes(part: string, bytes: Buffer | null): void {
    this.replaced.set(part, bytes);
  }

  /** The part that a node stands in, if it is one of this version's. */
  partOf(node: XmlNode): string | undefined {
    let top = node;
    while (top.parent && !this.names.has(top)) top = top.parent;
    return this.names.get(top);
  }

  /** A node as the file has it. */
  sourceOf(node: XmlNode): string {
    return this.archive.text(present(this.partOf(node), 'part')).slice(node.start, node.end);
  }

  /** The name itself if no part has it, or else with the first number that makes it free. */
  freeName(part: string): string {
    let name = part;
    for (let count = 1; this.has(name); count++) name = part.replace(/\d*(\.[^./]*)?$/, `${count}$1`);
    return name;
  }

  toBuffer(): Promise<Buffer> {
    const { archive } = this;
    const changes = new Map(this.replaced);
    for (const [part, root] of this.roots) {
      const old = archive.has(part) ? archive.text(part) : undefined;
      const text = old
        ? old.slice(0, root.start) + root.toString() + old.slice(root.end)
        : DECLARATION + root.toString();
      if (text !== old) changes.set(part, old ? archive.xml(part).encode(text) : Buffer.from(text));
    }
    return rewriteArchiveAside(archive, changes);
  }
}
