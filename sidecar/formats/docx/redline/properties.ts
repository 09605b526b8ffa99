import type { XmlNode } from '../../xml/node';
import { place } from '../write/markup';
import type { RedlineDraft } from './draft';
import { APART } from './settings';

/** Writes the differences of formatting in one part as tracked changes. */
export class PropertyMarker {
  constructor(
    private readonly draft: RedlineDraft,
    private readonly part: string,
  ) {}

  /**
   * If the properties of this name differ between an older element and a newer one, records what they were.
   * That goes into the newer element, or into `target` if it is written afresh.
   */
  track(name: string, before: XmlNode | undefined, after: XmlNode, target = after): void {
    const { draft, part } = this;
    if (!draft.formatting.differ(name, before, after)) return;
    const markup = draft.markup(part);
    const old = before?.child(name)?.elements() ?? [];
    const snapshot = markup.element(
      name,
      {},
      ...old.filter((child) => !APART.has(child.name)).map((child) => draft.adopt(child, part)),
    );
    if (before) draft.formatting.restore(before, snapshot, markup);
    markup.ensure(target, name).append(draft.revision(part, `${name}Change`).append(snapshot));
  }

  /** Puts the mark of an insertion or a deletion in the properties of a row, a cell or a paragraph's mark. */
  mark(owner: XmlNode, properties: string, name: string): void {
    place(this.draft.markup(this.part).ensure(owner, properties), this.draft.revision(this.part, name));
  }
}
