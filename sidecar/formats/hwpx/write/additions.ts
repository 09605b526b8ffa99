import { cached } from '../../../model/cached';
import type { Picture } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { WriteOptions } from '../../format';
import type { ReadFile } from '../read';
import { HeaderDraft } from './header-draft';
import type { Tracking } from './line-draft';
import type { MarkIds } from './print-line';

/** New ids count on from here, above those that Hancom derives from the clock. */
const FIRST_OBJECT_ID = 1_900_000_000;
const ID_IN_OUR_RANGE = /(?<==["'])19\d{8}(?=["'])/g;

export const PICTURE_EXTENSIONS = { 'image/png': 'png', 'image/jpeg': 'jpg' } as const;

/** A new part in `BinData/`, and its line in the list of parts. */
export interface StoredPicture {
  item: string;
  part: string;
  mediaType: string;
  bytes: Buffer;
}

/** What one save adds beside the text: header entries, pictures, and ids that nothing in the file has. */
export class Additions implements MarkIds {
  readonly header: HeaderDraft;
  /** By `sha256`. */
  readonly pictures = new Map<string, StoredPicture>();
  private takenIds: Set<number> | undefined;
  private objectId = FIRST_OBJECT_ID;
  private markId: number;
  private memoNumber: number;
  private zOrder: number;

  constructor(
    private readonly file: ReadFile,
    readonly options: WriteOptions,
  ) {
    const { lastMarkId, lastMemoNumber, topZOrder, header } = file.reading;
    this.header = new HeaderDraft(header, () => [header.text, ...this.partTexts()]);
    // Hancom gives a mark the id of its header entry, so new ones count on from both.
    this.markId = Math.max(lastMarkId, header.entries('trackChanges').size);
    this.memoNumber = lastMemoNumber;
    this.zOrder = topZOrder;
  }

  /** For a field, a table, a shape or a note. */
  nextObjectId(): number {
    this.takenIds ??= new Set(
      this.partTexts()
        .flatMap((text) => text.match(ID_IN_OUR_RANGE) ?? [])
        .map(Number),
    );
    do this.objectId++;
    while (this.takenIds.has(this.objectId));
    return this.objectId;
  }

  nextZOrder(): number {
    return ++this.zOrder;
  }

  nextMemoNumber(): number {
    return ++this.memoNumber;
  }

  nextMarkId(): number {
    return ++this.markId;
  }

  addChange(kind: keyof Tracking, author: string): string {
    return this.header.addChange(kind === 'insert' ? 'Insert' : 'Delete', author, this.options.date);
  }

  /** Returns the id of the picture's item. The same bytes are stored once. */
  storePicture({ sha256, mediaType }: Picture): string {
    return cached(this.pictures, sha256, () => {
      const item = `image${lastPictureNumber(this.file) + this.pictures.size + 1}`;
      const bytes = present(this.options.pictures?.get(sha256), `bytes of the picture ${sha256}`);
      return { item, part: `BinData/${item}.${PICTURE_EXTENSIONS[mediaType]}`, mediaType, bytes };
    }).item;
  }

  private partTexts(): string[] {
    const { archive, sections, masterPages } = this.file.reading.files;
    return [...sections, ...masterPages].map((part) => archive.text(part));
  }
}

/** Hancom numbers all its binary items together, embedded objects and linked pictures too. */
function lastPictureNumber({ reading }: ReadFile): number {
  const { archive, lists } = reading.files;
  const names = [...archive.names(), ...lists.map((list) => archive.text(list))].join(' ');
  return Math.max(0, ...(names.match(/(?<=\b(?:image|ole|bin))\d{1,6}\b/gi) ?? []).map(Number));
}
