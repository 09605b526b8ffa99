import type { Format } from '../format';
import { singlePartManifest } from '../manifest';
import { isCompoundFile } from '../unsupported';
import { operations } from './operations';

const EXTENSIONS = ['.md', '.markdown', '.mdown', '.mkd'];

export const markdown: Format = {
  name: 'markdown',
  label: 'Markdown',
  extensions: EXTENSIONS,
  mediaType: 'text/markdown',
  capabilities: {
    edits: operations.edits(),
    tracking: false,
    comments: 'journal',
    noEmptyParagraphs: true,
  },

  // Markdown has no signature, so it takes what has its extension and no other format has claimed.
  recognizes: ({ bytes, extension, archive }) =>
    EXTENSIONS.includes(extension) && bytes.length > 0 && !archive && !isCompoundFile(bytes),

  async open(file, signal) {
    const { openMarkdown } = await import('./open');
    return openMarkdown(markdown, file, signal);
  },

  /** Git and editors change line endings and encodings unasked, so neither counts. */
  async manifest({ bytes }) {
    const { decodeText } = await import('./encoding');
    return singlePartManifest('markdown-canon/1', decodeText(bytes).text.replace(/\r\n?/g, '\n'));
  },
};
