import type { Format } from '../format';
import { ooxmlManifest } from '../opc/canon';
import { hasMainPart } from '../opc/recognize';

export const pptx: Format = {
  name: 'pptx',
  label: 'PowerPoint',
  extensions: ['.pptx', '.pptm', '.potx', '.potm', '.ppsx', '.ppsm'],
  mediaType: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  capabilities: {
    edits: [
      'replace_text',
      'set_text',
      'set_checked',
      'insert_block',
      'delete_block',
      'insert_row',
      'delete_row',
      'format',
    ],
    tracking: false,
    comments: 'none',
    bareTables: true,
    inheritsFormatting: true,
    guardsLength: true,
  },
  recognizes: (file) => hasMainPart(file, /presentationml|ms-powerpoint/),
  open: async (file, signal) => (await import('./open')).openPresentation(pptx, file, signal),
  manifest: ooxmlManifest,
};
