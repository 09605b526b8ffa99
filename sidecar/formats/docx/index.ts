import { present } from '../../model/refusal';
import type { Format, OpenedFile, RawFile } from '../format';
import { ooxmlManifest } from '../opc/canon';
import { Package } from '../opc/package';
import { parseXml } from '../xml/scanner';
import { assess } from './assess';
import { bookkeeping } from './bookkeeping';
import { capabilities } from './capabilities';
import { readWordFile } from './read';
import { writeWordFile } from './write';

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

async function open(raw: RawFile, signal?: AbortSignal): Promise<OpenedFile> {
  const archive = present(raw.archive, 'archive');
  const source = new Package(archive);
  const file = await readWordFile(source, present(source.mainPart(), 'main part'), signal);
  return {
    format: docx,
    raw,
    document: file.document,
    parts: archive,
    assess: (operation) => assess(file, operation),
    write: async (operations, options) => writeWordFile(file, operations, options),
    bookkeeping: (operations) => bookkeeping(file, operations),
    faults(part) {
      const story = file.parts.get(part);
      if (!story && /\.(xml|rels)$/i.test(part)) parseXml(archive.text(part), part);
      return story?.faults ?? [];
    },
    media: (name) => source.media(name),
  };
}
