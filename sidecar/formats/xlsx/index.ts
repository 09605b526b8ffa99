import { Refusal } from '../../model/refusal';
import type { Format } from '../format';
import { ooxmlManifest } from '../opc/canon';
import { hasMainPart } from '../opc/recognize';

const READ_ONLY_HINT = 'Of an Excel workbook, only the digest can be taken and a receipt verified (verify_document).';

export const xlsx: Format = {
  name: 'xlsx',
  verifyOnly: true,
  label: 'Excel',
  extensions: ['.xlsx', '.xlsm', '.xltx', '.xltm'],
  mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  capabilities: { edits: [], tracking: false, comments: 'none' },
  readOnlyHint: READ_ONLY_HINT,
  recognizes: (file) => hasMainPart(file, /spreadsheetml|ms-excel/),
  async open() {
    throw new Refusal('unsupported_format', 'The file is an Excel workbook (XLSX), which cannot be read or edited.', {
      hint: READ_ONLY_HINT,
    });
  },
  manifest: ooxmlManifest,
};
