import { posix } from 'node:path';
import type { Allowance } from '../format';
import { elementPattern, literal } from '../xml/patterns';
import { CONTENT_TYPES, type Package, relationshipsPart } from './package';
import { OBJECT_PARTS } from './package-draft';

/** A part may be added, with its content type and a relationship from another, and the lists gain nothing else. */
export function addingPart({ archive }: Package, from: string, part: string): Allowance[] {
  const listed = (name: string): string => archive.find(name) ?? name;
  const types = [
    elementPattern('Override', { PartName: `/${part}` }),
    elementPattern('Default', { Extension: posix.extname(part).slice(1) }),
  ];
  const relationship = elementPattern('Relationship', { Target: posix.relative(posix.dirname(from), part) });
  const lists: Allowance[] = [
    { part: listed(CONTENT_TYPES), change: 'grow', adding: new RegExp(types.join('|'), 'gs') },
    { part: listed(relationshipsPart(from)), change: 'grow', adding: new RegExp(relationship, 'gs') },
  ];
  return archive.has(part) ? lists : [{ part, change: 'grow' }, ...lists];
}

/** A relationship may go. */
export function droppingRelationship({ archive }: Package, from: string, id: string): Allowance[] {
  return ignoringIn(archive.find(relationshipsPart(from)), elementPattern('Relationship', { Id: id }));
}

/** A relationship to an object's part may go, with that part and those that only it leads to. */
export function droppingObject(source: Package, from: string, id: string, seen = new Set<string>()): Allowance[] {
  const { archive } = source;
  const part = source.relationship(from, id)?.part;
  if (!part || !OBJECT_PARTS.test(part) || seen.has(part)) return [];
  seen.add(part);
  const removable = [part, archive.find(relationshipsPart(part))].filter((name) => name !== undefined);
  const types = archive.find(CONTENT_TYPES);
  const spelling = types && new RegExp(literal(`/${part}`), 'i').exec(archive.text(types))?.[0];
  return [
    ...droppingRelationship(source, from, id),
    ...removable.map((name): Allowance => ({ part: name, change: 'remove' })),
    ...(spelling ? ignoringIn(types, elementPattern('Override', { PartName: spelling })) : []),
    ...source.relationships(part).flatMap((inner) => droppingObject(source, part, inner.id, seen)),
  ];
}

/** Outside the touched blocks, only what matches one of the patterns may differ. */
export function ignoringIn(part: string | undefined, ...patterns: string[]): Allowance[] {
  if (part === undefined || patterns.length === 0) return [];
  return [{ part, change: 'same', ignoring: new RegExp(patterns.join('|'), 'gs') }];
}

/** One allowance for each part and kind of change, so that the gate goes through a part once however many edits it has. */
export function mergedAllowances(allowances: readonly Allowance[]): Allowance[] {
  const groups = new Map<string, Allowance[]>();
  for (const allowance of allowances) {
    const key = `${allowance.change} ${allowance.part}`;
    const group = groups.get(key) ?? [];
    group.push(allowance);
    groups.set(key, group);
  }
  return [...groups.values()].map((group) => ({
    ...(group[0] as Allowance),
    ignoring: anyOf(group.map(({ ignoring }) => ignoring)),
    adding: anyOf(group.map(({ adding }) => adding)),
  }));
}

function anyOf(patterns: readonly (RegExp | undefined)[]): RegExp | undefined {
  const sources = new Set(patterns.flatMap((pattern) => pattern?.source ?? []));
  return sources.size > 0 ? new RegExp([...sources].join('|'), 'gs') : undefined;
}
