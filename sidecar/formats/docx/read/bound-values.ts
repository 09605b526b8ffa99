import { cached } from '../../../model/cached';
import type { Package } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { boundNode, boundPart, isSimplePath } from '../binding';

/** The values that content controls are bound to. */
export class BoundValues {
  private readonly roots = new Map<string, { root?: XmlNode }>();

  constructor(
    private readonly file: { source: Package; main: string },
    private readonly parse: (part: string) => XmlNode | undefined,
  ) {}

  /** `path` has no prefixes. Undefined where it leads to no value. */
  at(store: string, path: string): string | undefined {
    const { root } = cached(this.roots, store, () => {
      const part = boundPart(this.file, store);
      return { root: part === undefined ? undefined : this.parse(part) };
    });
    const found = root && isSimplePath(path) ? boundNode(root, path) : undefined;
    return found?.attribute ? found.element.attribute(found.attribute.replace(/^.*:/, '')) : found?.element.text();
  }
}
