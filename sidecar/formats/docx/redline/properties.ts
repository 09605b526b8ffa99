import { cached } from '../../../model/cached';
import type { XmlNode } from '../../xml/node';
import { signature } from '../../xml/signature';
import { names } from '../vocabulary';
import { place } from '../write/markup';
import type { RedlineDraft } from './draft';

/** Children of properties that a tracked change of them does not take in. */
const APART = names('rPr sectPr headerReference footerReference');
/** What Word sets by itself, for proofing and as a cache. */
const UNSEEN = names('lang noProof cnfStyle hint');

/** Writes the differences of formatting in one part as tracked changes. */
export class PropertyMarker {
  private readonly keys = { older: new Map<string, string>(), newer: new Map<string, string>() };

  constructor(
    private readonly draft: RedlineDraft,
    private readonly part: string,
  ) {}

  differ(before: XmlNode | undefined, after: XmlNode | undefined): boolean {
    return this.keyOf(before, 'older') !== this.keyOf(after, 'newer');
  }

  /** Records in the newer `owner`'s properties of this name what the older's were, if they differ. */
  track(name: string, before: XmlNode | undefined, owner: XmlNode): void {
    if (this.differ(before, owner.child(name))) this.record(before, this.draft.markup(this.part).ensure(owner, name));
  }

  /** The same for properties that are at hand. */
  record(before: XmlNode | undefined, after: XmlNode): void {
    const { draft, part } = this;
    const markup = draft.markup(part);
    const snapshot = markup.element(after.name, {}, ...contentOf(before).map((child) => draft.adopt(child, part)));
    const name = `${after.name}Change`;
    // A grid's change has no author (ECMA-376 Part 1, 17.13.5.33).
    const change = after.name === 'tblGrid' ? markup.element(name, { id: draft.nextId() }) : draft.revision(part, name);
    after.append(change.append(snapshot));
  }

  /** Puts the mark of an insertion or a deletion in the properties of a row, a cell or a paragraph's mark. */
  mark(owner: XmlNode, properties: string, name: string): void {
    place(this.draft.markup(this.part).ensure(owner, properties), this.draft.revision(this.part, name));
  }

  private keyOf(properties: XmlNode | undefined, side: 'older' | 'newer'): string {
    if (!properties) return '';
    const { definitions } = this.draft;
    const keyOf = (element: XmlNode): string => {
      if (UNSEEN.has(element.name)) return '';
      if (element.name === 'numPr') return element.elements().map(keyOf).join('');
      if (!definitions.isReference(element)) {
        const key = signature(element, (_, attribute = '') => UNSEEN.has(attribute) || attribute.startsWith('rsid'));
        return key === '<rFonts>' ? '' : key;
      }
      return `<${element.name} ${side === 'older' ? definitions.valueInNewer(element) : element.attribute('val')}>`;
    };
    return cached(this.keys[side], properties.toString(), () => contentOf(properties).map(keyOf).sort().join(''));
  }
}

function contentOf(properties: XmlNode | undefined): XmlNode[] {
  return properties?.elements().filter(({ name }) => !APART.has(name)) ?? [];
}
