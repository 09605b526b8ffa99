import { cached } from '../../../model/cached';
import type { XmlNode } from '../../xml/node';
import { isOn, valueOf } from '../values';
import { type Markup, place } from '../write/markup';
import type { Definitions } from './definitions';
import { rivalOf, type Settings, settingsOf, unsetValue } from './settings';
import type { Version } from './version';

type Side = 'older' | 'newer';

/** The style of the paragraph that properties are in, and whether a table's style lies under it. */
interface Context {
  style?: string;
  isInStyledTable: boolean;
}

/**
 * Compares formatting by what it comes to under each version's styles. A redline has the newer styles, so what the
 * older ones gave is spelled out wherever they differ.
 */
export class Formatting {
  /** Whether the same properties mean the same in both versions. */
  readonly hasSameStyles: boolean;
  private readonly known = new Map<string, { settings: Settings; key: string }>();
  private readonly defaults: Record<Side, { style?: string; root?: XmlNode }>;

  constructor(
    older: Version,
    newer: Version,
    private readonly definitions: Definitions,
  ) {
    const defaultsOf = (side: Side, version: Version): { style?: string; root?: XmlNode } => {
      const isDefault = (style: XmlNode): boolean =>
        style.attribute('type') === 'paragraph' &&
        style.attribute('default') !== undefined &&
        isOn(style, 'default') === true;
      const [style] = [...definitions.styles[side]].find(([, each]) => isDefault(each)) ?? [];
      return { style, root: version.rootOfKind('styles')?.child('docDefaults') };
    };
    this.defaults = { older: defaultsOf('older', older), newer: defaultsOf('newer', newer) };
    this.hasSameStyles = [undefined, ...definitions.styles.older.keys()].every((style) => {
      const other = style && definitions.counterpartOf(style);
      const keyOf = (side: Side, name: string, id?: string): string =>
        this.resolve(side, name, undefined, { style: id, isInStyledTable: false }).key;
      return (
        (style && !other) || ['pPr', 'rPr'].every((name) => keyOf('older', name, style) === keyOf('newer', name, other))
      );
    });
  }

  /** Whether the properties of this name come to the same in an older element and in a newer one. */
  differ(name: string, before: XmlNode | undefined, after: XmlNode): boolean {
    const keyOf = (side: Side, owner?: XmlNode): string =>
      this.resolve(side, name, owner?.child(name), contextOf(owner)).key;
    if (keyOf('older', before) === keyOf('newer', after)) return false;
    // Text that only follows its paragraph's new style has no change of its own.
    const style = before && contextOf(before).style;
    const context = { ...contextOf(after), style: style && this.definitions.counterpartOf(style) };
    return name !== 'rPr' || keyOf('older', before) !== this.resolve('newer', name, after.child(name), context).key;
  }

  /** Adds to `copy`, the adopted properties of the older `owner`, what the newer styles would not give it. */
  restore(owner: XmlNode, copy: XmlNode, markup: Markup): void {
    if (this.hasSameStyles || (copy.name !== 'pPr' && copy.name !== 'rPr')) return;
    const old = contextOf(owner);
    const context = { ...old, style: old.style && this.definitions.styleFor(old.style) };
    const wanted = this.resolve('older', copy.name, owner.child(copy.name), old).settings;
    // A list brings indents of its own, so it comes first.
    for (const isOfList of [true, false]) {
      const given = this.resolve('newer', copy.name, copy, context).settings;
      for (const key of new Set([...wanted.keys(), ...given.keys()])) {
        const isSettled = wanted.get(key)?.value === given.get(key)?.value || /Style$|^tabs$/.test(key);
        if (!isSettled && /^(numId|ilvl)$/.test(key) === isOfList) this.set(copy, key, wanted, markup);
      }
    }
  }

  private set(properties: XmlNode, key: string, wanted: Settings, markup: Markup): void {
    const [name = '', attribute] = key.split('@');
    const setting = wanted.get(key);
    const value = setting?.value ?? (wanted.has(rivalOf(key) ?? '') ? undefined : unsetValue(key));
    if (value === undefined) return;
    if (attribute)
      return void markup.set(markup.ensure(properties, name), {
        [setting ? attribute : markup.side(attribute)]: value,
      });
    const element = setting?.element.copy() ?? markup.element(name, { val: markup.side(value) });
    if (element.namespace !== properties.namespace) return;
    if (setting) this.definitions.translate(element);
    const parent = name === 'numId' || name === 'ilvl' ? markup.ensure(properties, 'numPr') : properties;
    parent.child(name)?.remove();
    place(parent, element);
  }

  private resolve(
    side: Side,
    name: string,
    own: XmlNode | undefined,
    context: Context,
  ): { settings: Settings; key: string } {
    const isInherited = name === 'pPr' || name === 'rPr';
    const spelling = `${side} ${name} ${isInherited && context.style} ${context.isInStyledTable} ${own?.toString()}`;
    return cached(this.known, spelling, () => {
      const { definitions } = this;
      const idOf = (element: XmlNode): string | undefined =>
        side === 'older' && definitions.isReference(element) ? definitions.valueInNewer(element) : undefined;
      const settings = settingsOf(
        [...(isInherited ? this.inherited(side, name, own, context) : []), own?.copy()],
        idOf,
      );
      if (settings.get('pStyle')?.value === this.defaults.newer.style) settings.delete('pStyle');
      return {
        settings,
        key: [...settings]
          .map(([key, { value }]) => `${key}=${value}`)
          .sort()
          .join(),
      };
    });
  }

  private inherited(side: Side, name: string, own: XmlNode | undefined, context: Context): (XmlNode | undefined)[] {
    const chainOf = (id: string | undefined): XmlNode[] => {
      const chain: XmlNode[] = [];
      const styles = this.definitions.styles[side];
      for (
        let style = styles.get(id ?? '');
        style && !chain.includes(style);
        style = styles.get(valueOf(style, 'basedOn') ?? '')
      ) {
        chain.unshift(style);
      }
      return chain;
    };
    const { style, root } = this.defaults[side];
    const styles = [...chainOf(context.style ?? style), ...chainOf(valueOf(own, 'rStyle'))];
    // A table's style comes between the defaults and the paragraph's, so the defaults may not be what shows.
    return [
      context.isInStyledTable ? undefined : root?.child(`${name}Default`, name),
      ...styles.map((each) => each.child(name)),
    ];
  }
}

function contextOf(owner: XmlNode | undefined): Context {
  const paragraph = owner?.name === 'p' ? owner : owner?.ancestor('p');
  return {
    style: valueOf(paragraph?.child('pPr'), 'pStyle'),
    isInStyledTable: paragraph?.ancestor('tbl')?.child('tblPr', 'tblStyle') !== undefined,
  };
}
