import type { Format } from '../format';
import { ooxmlManifest } from '../opc/canon';
import { hasMainPart } from '../opc/recognize';
import { operations } from './operations';

export const pptx: Format = {
  name: 'pptx',
  label: 'PowerPoint',
  extensions: ['.pptx', '.pptm', '.potx', '.potm', '.ppsx', '.ppsm'],
  mediaType: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  capabilities: {
    edits: operations.edits(),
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
