import type { Cleaning } from '../../clean/cleaning';
import { EMBEDDED_FILE, LEFTOVERS, LOCAL_PATH, MACROS, outsideFileTrace, THUMBNAIL } from '../../clean/traces';
import type { Trace } from '../../clean/types';
import { CONTENT_TYPES, type Package, type Relationship, relationshipsPart } from '../package';

const STAYING = new Map<string, Trace>([
  ['package', EMBEDDED_FILE],
  ['oleObject', EMBEDDED_FILE],
  ['aFChunk', EMBEDDED_FILE],
  ['vbaProject', MACROS],
]);

/**
 * Walks the package from its root, and takes out the relationships that `goes` picks and the thumbnail. Then it removes
 * every part that nothing leads to any more, or never did.
 */
export function cleanRelationships(
  cleaning: Cleaning,
  source: Package,
  goes: (relationship: Relationship, owner: string) => boolean,
): void {
  const { archive } = source;
  const reached = new Set(['']);
  for (const owner of reached) {
    const gone = new Set<string | undefined>();
    for (const relationship of source.relationships(owner)) {
      const { id, kind, part, target } = relationship;
      if (kind === 'thumbnail') cleaning.found(THUMBNAIL);
      if (kind === 'thumbnail' || goes(relationship, owner)) {
        gone.add(id);
        continue;
      }
      if (part) reached.add(part);
      const trace = part ? STAYING.get(kind) : LOCAL_PATH.test(target) && outsideFileTrace(target);
      if (trace) cleaning.found(trace);
    }
    const list = gone.size > 0 && archive.find(relationshipsPart(owner));
    if (!list) continue;
    const root = cleaning.root(list);
    root.setChildren(root.children.filter((entry) => !gone.has(entry.attribute('Id'))));
  }
  removeUnreached(cleaning, source, reached);
}

function removeUnreached(cleaning: Cleaning, source: Package, reached: ReadonlySet<string>): void {
  const { archive } = source;
  const types = archive.find(CONTENT_TYPES);
  const staying = new Set([types, ...[...reached].flatMap((part) => [part, archive.find(relationshipsPart(part))])]);
  const linked = new Set(
    ['', ...archive.names()].flatMap((owner) => source.relationships(owner).map(({ part }) => part)),
  );
  for (const part of archive.names().filter((name) => !staying.has(name))) {
    if (!linked.has(part) && !part.endsWith('.rels')) cleaning.found(LEFTOVERS);
    cleaning.remove(part);
  }
  for (const entry of types ? cleaning.root(types).elements('Override') : []) {
    const part = archive.find(entry.attribute('PartName')?.slice(1) ?? '');
    if (part && !staying.has(part)) entry.remove();
  }
}
