import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import { CONTENT_TYPES, type Package, relationshipsPart } from './package';

const RELATIONSHIP_PREFIX = /xmlns:([\w.-]+)=["'][^"']*\/officeDocument(?:\/2006)?\/relationships["']/y;

/**
 * What leads nowhere in a package, one string for each occurrence: a relationship without its part, a part without a
 * content type, a content type without its part, and an id without its relationship. Ids are looked for only where the
 * part or its relationships are among `changedParts`.
 */
export function danglingReferences(source: Package, changedParts: readonly string[]): string[] {
  const { archive } = source;
  const changed = new Set(changedParts.map((part) => part.toLowerCase()));
  const parts = archive
    .names()
    .filter((part) => ![CONTENT_TYPES, relationshipsPart('')].some((own) => part === archive.find(own)));
  const isConcerned = (part: string): boolean =>
    /\.xml$/i.test(part) && [part, relationshipsPart(part)].some((name) => changed.has(name.toLowerCase()));
  return [
    ...['', ...parts].flatMap((part) => missingTargets(source, part)),
    ...parts.filter((part) => source.contentType(part) === undefined).map((part) => `${part} has no content type`),
    ...unusedOverrides(source),
    ...parts.filter(isConcerned).flatMap((part) => missingRelationships(source, part)),
  ];
}

/** The ids of the relationships that an element, or anything in it, refers to. */
export function relationshipIdsIn(element: XmlNode): string[] {
  return [element, ...element.descendants()].flatMap((each) => {
    const isRelationship = (name: string): boolean =>
      each.tag.scope.namespaces.get(name.split(':')[0] ?? '')?.endsWith('/relationships') ?? false;
    return each.attributes().flatMap(([name, value]) => (isRelationship(name) ? [value] : []));
  });
}

function missingTargets(source: Package, owner: string): string[] {
  const list = source.archive.find(relationshipsPart(owner));
  if (!list) return [];
  const entries = parseXml(source.archive.text(list), list).elements('Relationship');
  const lost = source
    .relationships(owner)
    .filter(({ part }, index) => part === undefined && entries[index]?.attribute('TargetMode') !== 'External');
  return lost.map(({ target }) => `${list} leads to the missing part ${target}`);
}

function unusedOverrides({ archive }: Package): string[] {
  const list = archive.find(CONTENT_TYPES);
  const overrides = list ? parseXml(archive.text(list), list).elements('Override') : [];
  const names = overrides.map((entry) => entry.attribute('PartName') ?? '');
  return names
    .filter((name) => !archive.has(name.slice(1)))
    .map((name) => `the missing part ${name} has a content type`);
}

function relationshipPrefixesIn(text: string): Set<string> {
  const prefixes = new Set<string>();
  for (let at = text.indexOf('xmlns:'); at >= 0; at = text.indexOf('xmlns:', at + 1)) {
    RELATIONSHIP_PREFIX.lastIndex = at;
    const prefix = RELATIONSHIP_PREFIX.exec(text)?.[1];
    if (prefix) prefixes.add(prefix);
  }
  return prefixes;
}

function missingRelationships(source: Package, part: string): string[] {
  const text = source.archive.text(part);
  const prefixes = relationshipPrefixesIn(text);
  if (prefixes.size === 0) return [];
  const known = new Set(['', ...source.relationships(part).map(({ id }) => id)]);
  // The lookahead tells an attribute from the same characters in the document's text.
  const attribute = new RegExp(String.raw`\s(?:${[...prefixes].join('|')}):\w+=["']([^"'<>]*)["'](?=[^<>]*>)`, 'g');
  const ids = Array.from(text.matchAll(attribute), ([, id = '']) => id);
  // A copy of an object repeats the fault of its original, so each id counts once.
  return [...new Set(ids)].filter((id) => !known.has(id)).map((id) => `${part} has no relationship ${id}`);
}
