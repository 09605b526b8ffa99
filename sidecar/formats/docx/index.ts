import type { SaveMode } from '../../model/edits';
import type { Authored, Operation } from '../../model/operations';
import { combined } from '../../model/operations/together';
import { present } from '../../model/refusal';
import type { Allowance, Earlier, Format, OpenedFile, RawFile, WriteOptions } from '../format';
import { mergedAllowances } from '../opc/allowances';
import { ooxmlManifest } from '../opc/canon';
import { Package } from '../opc/package';
import { danglingReferences } from '../opc/references';
import { parseXml } from '../xml/scanner';
import { tracking } from './allowances';
import { capabilities } from './capabilities';
import { wordCleaner } from './clean';
import { operations } from './operations';
import { readWordFile, type WordFile } from './read';
import { Session } from './write/session';
import { Writer } from './write/writer';

const MAIN_CONTENT_TYPE = /wordprocessingml|ms-word/;

export const docx: Format = {
  name: 'docx',
  label: 'Word',
  extensions: ['.docx', '.docm', '.dotx', '.dotm'],
  mediaType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  capabilities,
  recognizes({ archive }) {
    const source = archive?.has('_rels/.rels') ? new Package(archive) : undefined;
    const main = source?.mainPart();
    return main !== undefined && (MAIN_CONTENT_TYPE.test(source?.contentType(main) ?? '') || /^word\//i.test(main));
  },
  open,
  manifest: ooxmlManifest,
};

async function open(raw: RawFile, signal?: AbortSignal, earlier?: Earlier<WordFile>): Promise<OpenedFile> {
  const archive = present(raw.archive, 'archive');
  const source = new Package(archive);
  const file = await readWordFile(source, present(source.mainPart(), 'main part'), signal, earlier);
  return {
    format: docx,
    raw,
    document: file.document,
    parts: archive,
    assess: (operation) => operations.assess(file, operation),
    write: async (given, options) => write(file, given, options),
    openResult: (result, kept, resultSignal) => open(result, resultSignal, { file, kept }),
    bookkeeping: (given, mode) => allowances(file, given, mode),
    danglingReferences: (changedParts) => danglingReferences(source, changedParts),
    redlineFrom: async (older, options) => (await import('./redline')).writeRedline(older, raw, options),
    cleaner: wordCleaner(file),
    faults(part) {
      const story = file.parts.get(part);
      if (!story && /\.(xml|rels)$/i.test(part)) parseXml(archive.text(part), part);
      return story?.faults ?? [];
    },
    media: (name) => source.media(name),
  };
}

function write(file: WordFile, given: readonly Authored[], options: WriteOptions): Promise<Buffer> {
  const canTrack = (operation: Operation): boolean => !('untracked' in operations.assess(file, operation));
  const writer = new Writer(new Session(file, options, canTrack));
  operations.write(writer, combined(file.document, given));
  return writer.finish();
}

function allowances(file: WordFile, given: readonly Operation[], mode: SaveMode): Allowance[] {
  const own = operations.allowances(file, combined(file.document, given), mode);
  return mergedAllowances(mode === 'tracked' ? [...own, ...tracking(file)] : own);
}
