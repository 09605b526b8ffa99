import { Refusal } from '../../model/refusal';
import type { Format } from '../format';
import { singlePartManifest } from '../manifest';

const READ_ONLY_HINT = 'Convert it to DOCX with export_document or `countersign convert`, and edit that.';

export const pdf: Format = {
  name: 'pdf',
  label: 'PDF',
  extensions: ['.pdf'],
  mediaType: 'application/pdf',
  capabilities: { edits: [], tracking: false, comments: 'none' },
  readOnlyHint: READ_ONLY_HINT,

  // Readers allow other bytes before the header, but a text file may just be speaking of one.
  recognizes({ bytes, extension, archive }) {
    const at = bytes.subarray(0, 1024).indexOf('%PDF-');
    return !archive && (at === 0 || (at > 0 && extension === '.pdf'));
  },

  async open(raw, signal) {
    const { readPdf } = await import('./read');
    const refusal = (): Refusal => new Refusal('not_editable', 'A PDF cannot be edited.', { hint: READ_ONLY_HINT });
    return {
      format: pdf,
      raw,
      document: await readPdf(raw.bytes, signal),
      parts: { names: () => ['content'], text: () => '', stored: () => raw.bytes },
      assess: refusal,
      write: () => Promise.reject(refusal()),
      bookkeeping: () => [],
      faults: () => [],
      media: () => undefined,
    };
  },

  manifest: async ({ bytes }) => singlePartManifest('bytes/1', bytes),
};
