import { listRevisions } from '../../../model/revisions/list';
import { type Cleaning, cleanerOf, namedIdsIn } from '../../clean/cleaning';
import {
  EDITING_HISTORY,
  EMBEDDED_FILE,
  LEFTOVERS,
  MACROS,
  outsideFileTrace,
  personTrace,
  propertyTrace,
  THUMBNAIL,
} from '../../clean/traces';
import type { Cleaner } from '../../clean/types';
import type { XmlNode } from '../../xml/node';
import { type Package, PREVIEW_IMAGE, PREVIEW_TEXT } from '../package';
import { previewText } from '../preview';
import type { ReadFile } from '../read';
import {
  forgetFormerAuthors,
  removeChangeRecords,
  removeHiddenComments,
  removeMemos,
  removePictureOrigins,
} from './markup';

const PEOPLE = new Set(['creator', 'lastsaveby']);
const DATES = new Set(['CreatedDate', 'ModifiedDate', 'date']);
const STORED_VERSION = /^DocHistory\//i;
const BINARY = /^BinData\//i;

export function hwpxCleaner({ document, reading: { files } }: ReadFile): Cleaner {
  return cleanerOf(files.archive, (cleaning, kept) => {
    const header = cleaning.root(files.header);
    const stories = [...files.sections, ...files.masterPages].map((part) => cleaning.root(part));
    for (const root of stories) {
      if (!kept.comments) removeMemos(cleaning, root);
      removeHiddenComments(cleaning, root);
      removePictureOrigins(cleaning, root);
    }
    forgetFormerAuthors(cleaning, header, new Set(listRevisions(document).map(({ author }) => author)));
    if (!kept.changes) removeChangeRecords(header, stories);
    cleanProperties(cleaning, files);
    removeParts(cleaning, files, [header, ...stories]);

    const preview = files.archive.find(PREVIEW_TEXT);
    const body = document.stories.flatMap(({ kind, blocks }) => (kind === 'body' ? blocks : []));
    if (preview) cleaning.replace(preview, Buffer.from(previewText(body)));
  });
}

/** The elements stay, empty, as in a file that has no such property. */
function cleanProperties(cleaning: Cleaning, { lists, header }: Package): void {
  for (const property of lists.flatMap((list) => cleaning.root(list).child('metadata')?.elements() ?? [])) {
    const [name, value] = [property.attribute('name') ?? property.name, property.text().trim()];
    if (name === 'language' || value === '') continue;
    property.takeChildren();
    if (DATES.has(name)) cleaning.found(EDITING_HISTORY);
    else cleaning.found(PEOPLE.has(name) ? personTrace(value) : propertyTrace(name, value));
  }
  const link = cleaning.root(header).child('docOption', 'linkinfo');
  const path = link?.attribute('path');
  if (path) cleaning.found(outsideFileTrace(path));
}

/** Stored versions, the thumbnail, and pictures that nothing shows. */
function removeParts(cleaning: Cleaning, { archive, lists, items }: Package, roots: readonly XmlNode[]): void {
  const named = namedIdsIn(...roots);
  const used = new Set([...items].flatMap(([id, part]) => (named.has(id) ? [part] : [])));
  const gone = new Set<string | undefined>();
  for (const part of archive.names()) {
    if (/\.ole$/i.test(part) && used.has(part)) cleaning.found(EMBEDDED_FILE);
    if (/^Scripts\/source/i.test(part) && hasCode(archive.bytes(part))) cleaning.found(MACROS);
    if (STORED_VERSION.test(part))
      cleaning.found({ kind: 'metadata', message: 'The file holds earlier versions of the document.' });
    else if (PREVIEW_IMAGE.test(part)) cleaning.found(THUMBNAIL);
    else if (BINARY.test(part) && !used.has(part)) cleaning.found(LEFTOVERS);
    else continue;
    gone.add(part);
    cleaning.remove(part);
  }

  for (const entry of lists.flatMap((list) => cleaning.root(list).descendants('item', 'itemref', 'rootfile'))) {
    const id = entry.attribute('id') ?? entry.attribute('idref') ?? '';
    const part = items.get(id) ?? archive.find(entry.attribute('full-path') ?? '');
    const href = entry.attribute('href');
    if (part && gone.has(part)) entry.remove();
    else if (!part && href && entry.attribute('isEmbeded') === '0') cleaning.found(outsideFileTrace(href));
  }
}

/** Hancom Office gives many files a script of empty functions. */
function hasCode(script: Buffer): boolean {
  const text = script.toString('latin1').replaceAll('\0', '');
  return /\{\s*[^\s}]/.test(text.replace(/\/\/.*/g, ''));
}
