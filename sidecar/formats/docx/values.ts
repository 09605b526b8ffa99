import type { XmlNode } from '../xml/node';

export const TRANSITIONAL = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
export const STRICT = 'http://purl.oclc.org/ooxml/wordprocessingml/main';

export const TWIPS_PER_POINT = 20;
export const EMU_PER_POINT = 12_700;

const POINTS_PER_UNIT: Record<string, number> = {
  pt: 1,
  in: 72,
  cm: 72 / 2.54,
  mm: 72 / 25.4,
  pc: 12,
  pi: 12,
  px: 0.75,
};

/** A namespace of ECMA-376, or the stem of a relationship's type, in either family. */
export function standardUri(isStrict: boolean, language: 'officeDocument' | 'drawingml', name: string): string {
  return isStrict
    ? `http://purl.oclc.org/ooxml/${language}/${name}`
    : `http://schemas.openxmlformats.org/${language}/2006/${name}`;
}

export function isWord({ namespace }: XmlNode): boolean {
  return namespace === TRANSITIONAL || namespace === STRICT;
}

/** The `val` of a child. */
export function valueOf(parent: XmlNode | undefined, name: string): string | undefined {
  return parent?.child(name)?.attribute('val');
}

/** Word keeps the font of an emoji's run in an mc:AlternateContent, which then counts as that property. */
export function propertyIn(child: XmlNode): XmlNode {
  return (child.name === 'AlternateContent' && child.elements().flatMap((branch) => branch.elements())[0]) || child;
}

/** ST_OnOff: a bare element is on. */
export function isOn(element: XmlNode | undefined, attribute = 'val'): boolean | undefined {
  return element && !/^(0|false|off)$/.test(element.attribute(attribute) ?? '');
}

/** A length in points, from a number of `perPoint`ths or from a measure with its unit, as Strict has them. */
export function pointsOf(value: string | undefined, perPoint = TWIPS_PER_POINT): number | undefined {
  const [, number, unit] = /^\s*(-?[\d.]+)([a-z]{2})?\s*$/.exec(value ?? '') ?? [];
  const points = unit ? Number(number) * (POINTS_PER_UNIT[unit] ?? Number.NaN) : Number(number) / perPoint;
  return Number.isFinite(points) ? points : undefined;
}

/** Of a `tblW`, a `tcW` or a margin, unless it is automatic or a percentage. */
export function widthOf(element: XmlNode | undefined): number | undefined {
  return (element?.attribute('type') ?? 'dxa') === 'dxa' ? pointsOf(element?.attribute('w')) : undefined;
}

export function colorOf(value: string | undefined): string | undefined {
  return value && /^[0-9a-f]{6}$/i.test(value) ? `#${value.toUpperCase()}` : undefined;
}

/** Without the keys whose value is undefined, so that a spread over another object keeps that one's. */
export function defined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}
