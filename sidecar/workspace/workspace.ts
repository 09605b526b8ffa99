import { LRUCache } from 'lru-cache';
import { placesOf } from '../model/document/places';
import { Baselines } from './store/baselines';
import { OpenDocument } from './document';
import { homeFolder } from './disk/paths';
import type { Snapshot } from './snapshot';

const CACHE_BYTES = 256 * 1024 * 1024;
const MOST_DOCUMENTS = 64;

/** Roughly what a parsed block weighs. */
const BYTES_PER_PLACE = 3_000;

export interface WorkspaceOptions {
  home?: string;
  cacheBytes?: number;
  baselineCapBytes?: number;
}

/** The documents that this process uses. Making one touches nothing on disk. */
export class Workspace {
  readonly home: string;
  readonly baselines: Baselines;
  private readonly documents: LRUCache<string, OpenDocument>;

  constructor({ home = homeFolder(), cacheBytes = CACHE_BYTES, baselineCapBytes }: WorkspaceOptions = {}) {
    this.home = home;
    this.baselines = new Baselines(home, baselineCapBytes);
    this.documents = new LRUCache({ max: MOST_DOCUMENTS, maxSize: cacheBytes });
  }

  /** Keep it for one call only: the least recently used are let go, and read again when they are needed. */
  document(realPath: string): OpenDocument {
    const known = this.documents.get(realPath);
    if (known) return known;
    const document: OpenDocument = new OpenDocument(this.home, realPath, this.baselines, (snapshot) => {
      // One that is over the cap by itself stays, alone.
      const size = Math.min(weightOf(snapshot), this.documents.maxSize);
      this.documents.delete(realPath);
      this.documents.set(realPath, document, { size });
    });
    this.documents.set(realPath, document, { size: 1 });
    return document;
  }

  release(realPath: string): void {
    this.documents.delete(realPath);
  }

  /** The paths of the documents in memory, the most recently used first. */
  cached(): string[] {
    return [...this.documents.keys()];
  }
}

function weightOf({ disk, file }: Snapshot): number {
  const converted = file.converted ? file.raw.bytes.length : 0;
  const markup = (file.raw.archive?.entries ?? []).filter(({ name }) => name.endsWith('.xml'));
  const inflated = markup.reduce((sum, { size }) => sum + size, 0);
  return 1 + disk.bytes.length + converted + inflated + placesOf(file.document).all.length * BYTES_PER_PLACE;
}
