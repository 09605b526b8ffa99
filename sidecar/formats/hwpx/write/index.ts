import type { Authored, Operation } from '../../../model/operations';
import { combined, decisionsOf } from '../../../model/operations/together';
import { applyOperations } from '../../../model/predict';
import { Refusal } from '../../../model/refusal';
import type { WriteOptions } from '../../format';
import { rewriteArchiveAside } from '../../zip/rewrite';
import { OPERATIONS } from '../operations';
import { PREVIEW_IMAGE, PREVIEW_TEXT } from '../package';
import { previewText, THUMBNAIL_ENTRY } from '../preview';
import type { ReadFile } from '../read';
import { TRAITS } from '../traits';
import { Additions, type StoredPicture } from './additions';
import { DocumentDraft } from './document-draft';
import { SavedFile } from './saved-file';
import { Writer } from './writer';

const END_OF_PARTS = /<\/(\w+:|)manifest>/;

export function writeOperations(file: ReadFile, given: readonly Authored[], options: WriteOptions): Promise<Buffer> {
  const operations = combined(file.document, given);
  const tracked = new Set<Operation>(
    options.mode === 'tracked' ? operations.filter((each) => canTrack(file, each)) : [],
  );
  const additions = new Additions(file, options);
  const draft = new DocumentDraft(new SavedFile(file), additions, decisionsOf(operations));
  const writer = new Writer(draft, (operation) => tracked.has(operation));
  OPERATIONS.write(writer, operations);

  const { archive } = file.reading.files;
  const texts = writer.finish();
  const pictures = [...additions.pictures.values()];
  const changes = new Map<string, Buffer | null>(pictures.map(({ part, bytes }) => [part, bytes]));
  if (texts.size > 0) refreshPreviews(file, operations, changes);
  for (const [name, text] of texts.size > 0 ? [...texts, ...changedLists(file, pictures)] : []) {
    changes.set(name, archive.xml(name).encode(text));
  }
  return rewriteArchiveAside(archive, changes);
}

function canTrack(file: ReadFile, operation: Operation): boolean {
  const assessment = OPERATIONS.assess(file, operation);
  return !(assessment instanceof Refusal) && assessment.untracked === undefined;
}

/** Both previews would go on showing the words that were replaced. */
function refreshPreviews(file: ReadFile, operations: readonly Operation[], changes: Map<string, Buffer | null>): void {
  const { archive } = file.reading.files;
  const textPart = archive.find(PREVIEW_TEXT);
  if (textPart) {
    const { stories } = applyOperations(file.document, operations, TRAITS);
    const body = stories.flatMap(({ kind, blocks }) => (kind === 'body' ? blocks : []));
    changes.set(textPart, Buffer.from(previewText(body)));
  }
  for (const name of archive.names()) if (PREVIEW_IMAGE.test(name)) changes.set(name, null);
}

/** The lists of parts lose the thumbnail, and one gains the new pictures. */
function changedLists({ reading: { files } }: ReadFile, pictures: readonly StoredPicture[]): [string, string][] {
  const itemsUnder = (prefix: string): string[] =>
    pictures.map(
      ({ item, part, mediaType }) =>
        `<${prefix}item id="${item}" href="${part}" media-type="${mediaType}" isEmbeded="1"/>`,
    );
  return files.lists.flatMap((name): [string, string][] => {
    const saved = files.archive.text(name);
    const text = saved
      .replace(THUMBNAIL_ENTRY, '')
      .replace(END_OF_PARTS, (end, prefix: string) => itemsUnder(prefix).join('') + end);
    return text === saved ? [] : [[name, text]];
  });
}
