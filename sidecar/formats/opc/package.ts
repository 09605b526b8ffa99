import { posix } from 'node:path';
import type { Media } from '../format';
import { parseXml } from '../xml/scanner';
import type { Archive } from '../zip/archive';

export const CONTENT_TYPES = '[Content_Types].xml';

export interface Relationship {
  id: string;
  /** The last segment of its type, such as `styles`, which Strict and Transitional share. */
  kind: string;
  target: string;
  /** The entry that it leads to, unless it is external or leads nowhere. */
  part?: string;
}

/** The part that holds a part's relationships; for the empty name, the package's own. */
export function relationshipsPart(part: string): string {
  return posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
}

/** An Office package (ECMA-376 Part 2): parts, found through relationships and never by their names. */
export class Package {
  private readonly known = new Map<string, Relationship[]>();
  private types: { byPart: Map<string, string>; byExtension: Map<string, string> } | undefined;

  constructor(readonly archive: Archive) {}

  mainPart(): string | undefined {
    return this.related('', 'officeDocument')[0];
  }

  relationships(part: string): Relationship[] {
    let found = this.known.get(part);
    if (!found) {
      const name = this.archive.find(relationshipsPart(part));
      const entries = name ? parseXml(this.archive.text(name), name).elements('Relationship') : [];
      found = entries.map((entry) => {
        const target = entry.attribute('Target') ?? '';
        const isExternal = entry.attribute('TargetMode') === 'External';
        const kind = posix.basename(entry.attribute('Type') ?? '');
        return {
          id: entry.attribute('Id') ?? '',
          kind,
          target,
          part: isExternal ? undefined : this.resolve(part, target),
        };
      });
      this.known.set(part, found);
    }
    return found;
  }

  relationship(part: string, id: string | undefined): Relationship | undefined {
    return this.relationships(part).find((relationship) => relationship.id === id);
  }

  /** The parts of one kind that a part leads to, each once. */
  related(part: string, kind: string): string[] {
    const matching = this.relationships(part).filter((relationship) => relationship.kind === kind);
    return [...new Set(matching.flatMap((relationship) => relationship.part ?? []))];
  }

  contentType(part: string): string | undefined {
    if (!this.types) {
      const name = this.archive.find(CONTENT_TYPES);
      const root = name ? parseXml(this.archive.text(name), name) : undefined;
      const table = (element: string, key: string): Map<string, string> =>
        new Map(
          root
            ?.elements(element)
            .map((entry) => [entry.attribute(key)?.toLowerCase() ?? '', entry.attribute('ContentType') ?? '']),
        );
      this.types = { byPart: table('Override', 'PartName'), byExtension: table('Default', 'Extension') };
    }
    const name = part.toLowerCase();
    return this.types.byPart.get(`/${name}`) ?? this.types.byExtension.get(posix.extname(name).slice(1));
  }

  media(part: string): Media | undefined {
    const mediaType = this.archive.has(part) ? this.contentType(part) : undefined;
    return mediaType?.startsWith('image/') ? { bytes: this.archive.bytes(part), mediaType } : undefined;
  }

  private resolve(source: string, target: string): string | undefined {
    const path = posix.resolve('/', posix.dirname(source), target.replaceAll('\\', '/')).slice(1);
    return this.archive.find(path) ?? this.archive.find(unescapePath(path));
  }
}

function unescapePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
